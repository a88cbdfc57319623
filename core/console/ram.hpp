// The 2,048 bytes that are a running game. A program views them as one plain struct whose first
// member is System, the part that the console itself reads and writes.
#pragma once

#include "sixty/core/base/block.hpp"
#include "sixty/core/base/hash.hpp"
#include "sixty/core/console/field.hpp"
#include "sixty/core/console/pad.hpp"

namespace sixty {

inline constexpr int frames_per_second = 60;
inline constexpr usize ram_size = 2048;

using Ram = Block<ram_size>;

inline u64 ram_hash(const Ram& ram) {
    return hash_bytes(ram.bytes);
}

struct System {
    u32 frame = 0;
    std::array<Pad, 2> pads{};
    std::array<Pad, 2> last_pads{};
    u16 start_level = 0;
    u16 start_jump = 0;

    Pad held(usize player = 0) const { return pick(pads, player); }
    Pad pressed(usize player = 0) const { return held(player) - pick(last_pads, player); }
};

inline constexpr std::array system_fields = {
    field(&System::frame, "frame", "Frames since power-on or reset"),
    field(&System::pads, "pads", "Buttons held, from bit 0: A B Select Start Up Down Left Right"),
    field(&System::last_pads, "last_pads", "Buttons held on the frame before"),
    field(&System::start_level, "start_level", "The level given at power-on, from 1; 0 for none"),
    field(&System::start_jump, "start_jump", "The jump given at power-on, from 1; 0 for none"),
};

}  // namespace sixty
