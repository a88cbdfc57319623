// These limits bound what a compiled program may use in one call. Changing one would change which
// cartridges fault, so they are part of the binary interface.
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
// `start` gets no more memory than a frame hook, because a reset calls it during a frame, when the
// console may not allocate.
inline constexpr HookLimits start_limits{1 << 24, 64 << 10, 16 << 10};
inline constexpr HookLimits describe_limits{1 << 24, 1 << 20, 1 << 20};
inline constexpr HookLimits level_limits{1 << 30, 64 << 20, 16 << 20};

struct HookFacts {
    std::string_view name;  // The name of the hook's member in Program, SolverHooks or LabHooks.
    HookLimits limits;
    bool has_ram = true;
};

// The entries are in the order of the Hook enum.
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
