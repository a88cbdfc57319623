// A track played through once at pack time, as the registers of every frame.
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

    // If the track loops, these go on for a second time round, which is the one that repeats: only
    // that one starts with the notes and effects that the end of the track leaves behind.
    std::vector<Frame> frames;
    usize first_pass_frames = 0;
    std::array<int, channel_count> notes{};  // On the first pass.
    std::vector<std::string> warnings;

    usize loop_frames() const { return frames.size() - first_pass_frames; }
};

// `track` counts from 0.
Performance perform(const famitracker::Module& module, usize track);

// By name, or by number from 1. Returns its place from 0.
usize find_track(const famitracker::Module& module, const std::string& name,
                 const std::string& place);

}  // namespace sixty::music
