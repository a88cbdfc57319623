// The interface between a program and the sequencer. A program chooses songs and effects by number,
// and cannot write the sound registers itself.
#pragma once

#include <array>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// A program requests sound by writing to this part of RAM. Song and effect numbers count from 1,
// and 0 means none.
struct SoundRequests {
    u32 song_start = 0;
    u16 song = 0;
    u8 song_paused = 0;
    std::array<u8, 5> effects{};

    // The console calls this before each update.
    constexpr void begin_frame() {
        effects = {};
        if (song_paused != 0) ++song_start;
    }
};

}  // namespace sixty
