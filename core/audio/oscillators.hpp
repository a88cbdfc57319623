// The NES's tone generators. Each is a timer that steps a short sequence. They have no sweep,
// envelope or length counter, since the sequencer writes every register on every frame, and a
// silent one stands still.
#pragma once

#include "sixty/core/audio/voice.hpp"

namespace sixty {

// `cycles` gives the CPU cycles from one step to the next, or 0 while the channel is stopped.
//
// Pulse and Noise have two levels, 0 and their volume, so they can take many steps at once. In the
// result of `run`, bit n says whether the output is high after n of those steps.
inline constexpr int most_steps_at_once = 48;

struct Pulse {
    u32 position = 0;

    static constexpr int cycles(Voice voice) {
        const int timer = voice.timer & max_timer;
        return timer < 8 || (voice.volume & max_volume) == 0 ? 0 : 2 * (timer + 1);
    }
    constexpr u64 run(Voice voice, int steps) {
        constexpr std::array<u8, 4> shapes = {0b0000'0010, 0b0000'0110, 0b0001'1110, 0b1111'1001};
        const u64 high = shapes[voice.duty & 3] * 0x0101010101010101U >> position % 8;
        position = (position + steps) % 8;
        return high;
    }
};

struct Triangle {
    u32 position = 15;  // Position 15 outputs level 0, so powering on makes no thump.

    // The two fastest settings are far above hearing, and hold the level instead.
    static constexpr int cycles(Voice voice) {
        const int timer = voice.timer & max_timer;
        return timer < 2 || (voice.volume & max_volume) == 0 ? 0 : timer + 1;
    }
    constexpr void step() { position = (position + 1) % 32; }
    constexpr int level() const {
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
    // Each step shifts the register right, and feeds the XOR of bit 0 and the tap into bit 14. So
    // the bits that pass through it are a sequence in which each is the XOR of two earlier ones.
    constexpr u64 run(Voice voice, int steps) {
        constexpr int width = 15;
        constexpr u32 whole_register = (1 << width) - 1;
        const int tap = (voice.duty & 1) != 0 ? 6 : 1;
        const u64 start = shift_register & whole_register;
        u64 sequence = start;
        for (int known = 0; known < steps; known += width - tap)
            sequence = start | (sequence ^ sequence >> tap) << width;
        shift_register = sequence >> steps & whole_register;
        return ~sequence;
    }
};

}  // namespace sixty
