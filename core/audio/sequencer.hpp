// The sequencer turns the program's sound requests into channel registers. The song is a function
// of RAM alone, so seeking needs no catching up and an effect cannot disturb it. Only the effects
// in progress are state.
#pragma once

#include "sixty/core/audio/score.hpp"
#include "sixty/core/audio/sound_requests.hpp"

namespace sixty {

struct Sequencer {
    struct EffectPlayback {
        u32 effect = 0;
        u32 frames = 0;
    };

    std::array<EffectPlayback, channel_count> effects_playing{};

    // An effect takes each channel that it uses, unless one of higher priority has it.
    Voices run_frame(const Score& score, const SoundRequests& requests, u32 frame);
};

// Returns a channel's registers `time` frames into the track, counting from 0.
Voice voice_at(const Score& score, const TrackRecord& track, usize channel, u32 time);

}  // namespace sixty
