// Turns what rules ask for into registers. The song is a function of RAM alone, so seeking needs
// no catching up and an effect cannot disturb it. Only the effects in progress are state.
#pragma once

#include "sixty/core/audio/score.hpp"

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

struct Sequencer {
    struct Borrower {
        u32 effect = 0;
        u32 frames = 0;
    };

    std::array<Borrower, channel_count> borrowers{};

    // An effect takes each channel that it uses, unless one of higher priority has it.
    Voices run_frame(const Score& score, const SoundRequests& requests, u32 frame);
};

// `time` counts from 0.
Voice voice_at(const Score& score, const TrackRecord& track, usize channel, u32 time);

}  // namespace sixty
