// The NES's tone generators. Each is a timer that steps a short sequence. They have no sweep,
// envelope or length counter, since the sequencer writes every register on every frame, and a
// silent one stands still.
#pragma once

#include "sixty/core/audio/voice.hpp"

namespace sixty {

// `cycles` gives the CPU cycles from one step to the next, or 0 while the channel is stopped.

struct Pulse {
    u32 position = 0;

    static constexpr int cycles(Voice voice) {
        const int timer = voice.timer & max_timer;
        return timer < 8 || (voice.volume & max_volume) == 0 ? 0 : 2 * (timer + 1);
    }
    constexpr void step(Voice /*voice*/) { position = (position + 1) % 8; }
    constexpr int level(Voice voice) const {
        constexpr std::array<u8, 4> shapes = {0b0000'0010, 0b0000'0110, 0b0001'1110, 0b1111'1001};
        const bool high = cycles(voice) != 0 && (shapes[voice.duty & 3] >> position % 8 & 1) != 0;
        return high ? voice.volume & max_volume : 0;
    }
};

struct Triangle {
    u32 position = 15;  // Position 15 outputs level 0, so powering on makes no thump.

    // The two fastest settings are far above hearing, and hold the level instead.
    static constexpr int cycles(Voice voice) {
        const int timer = voice.timer & max_timer;
        return timer < 2 || (voice.volume & max_volume) == 0 ? 0 : timer + 1;
    }
    constexpr void step(Voice /*voice*/) { position = (position + 1) % 32; }
    constexpr int level(Voice /*voice*/) const {
        const int place = static_cast<int>(position % 32);
        return place < 16 ? 15 - place : place - 16;
    }
};

struct Noise {
    u32 shift_register = 1;

    static constexpr int cycles(Voice voice) {
        constexpr std::array periods = {4,   8,   16,  32,  64,  96,   128,  160,
                                        202, 254, 380, 508, 762, 1016, 2034, 4068};
        return (voice.volume & max_volume) == 0 ? 0 : periods[voice.timer & 15];
    }
    constexpr void step(Voice voice) {
        const int tap = (voice.duty & 1) != 0 ? 6 : 1;
        shift_register = shift_register >> 1 | ((shift_register ^ shift_register >> tap) & 1) << 14;
    }
    constexpr int level(Voice voice) const {
        return static_cast<int>(~shift_register & 1) * (voice.volume & max_volume);
    }
};

}  // namespace sixty
