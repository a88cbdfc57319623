#pragma once

#include <array>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// The part of RAM through which rules ask for sound. Numbers count from 1, and 0 is none.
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
