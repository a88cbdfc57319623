// Plays a FamiTracker track at pack time, and records the sound registers of every frame. DPCM,
// expansion channels, grooves and unsupported effects are left out with a warning.
#pragma once

#include <string>
#include <vector>

#include "sixty/core/audio/voice.hpp"
#include "sixty/tools/formats/famitracker.hpp"

namespace sixty::music {

inline constexpr usize max_track_minutes = 30;

struct Performance {
    struct Frame {
        Voices voices;
        std::array<int, channel_count> events{};  // A change here starts a new phrase.
    };

    // For a looping track, this holds two passes. The second is the one that repeats, because only
    // it starts with the notes and effects left over from the end of the track.
    std::vector<Frame> frames;
    usize first_pass_frames = 0;
    std::array<int, channel_count> notes{};  // The notes played in the first pass.
    std::vector<std::string> warnings;

    usize loop_frames() const { return frames.size() - first_pass_frames; }
};

// `track` counts from 0.
Performance perform(const famitracker::Module& module, usize track);

// Finds a track by its name or its 1-based number, and returns its 0-based index.
usize find_track(const famitracker::Module& module, const std::string& name,
                 const std::string& place);

}  // namespace sixty::music
