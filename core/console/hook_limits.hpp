// What a compiled program may use in one call. Raising a limit would let a cartridge go on where
// it used to stop, so these are part of the binary interface.
#pragma once

#include <string_view>

#include "sixty/core/console/abi.hpp"

namespace sixty {

struct HookLimits {
    u32 instructions;
    u32 scratch_bytes;
    u32 result_bytes;
};

inline constexpr HookLimits frame_limits{1 << 20, 64 << 10, 16 << 10};
// The memory is a frame's, since a reset calls `start` in a frame, which may not allocate.
inline constexpr HookLimits start_limits{1 << 24, 64 << 10, 16 << 10};
inline constexpr HookLimits describe_limits{1 << 24, 1 << 20, 1 << 20};
inline constexpr HookLimits level_limits{1 << 30, 64 << 20, 16 << 20};

struct HookFacts {
    std::string_view name;  // As an author writes it in a Program.
    HookLimits limits;
    bool has_ram = true;
};

// In the order of Hook.
inline constexpr auto hook_facts = std::to_array<HookFacts>({
    {"describe", describe_limits, false},
    {"start", start_limits},
    {"update", frame_limits},
    {"draw", frame_limits},
    {"bake", level_limits, false},
    {"budgets", level_limits, false},
    {"carry_on", start_limits},
    {"survey", level_limits},
    {"stand", frame_limits},
    {"liken", frame_limits},
    {"locate", frame_limits},
    {"outline", frame_limits},
    {"merge_battery", start_limits},
});

constexpr const HookFacts& facts_of(Hook hook) {
    return hook_facts[index_of(hook)];
}

}  // namespace sixty
