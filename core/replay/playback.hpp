// Feeds a log to a console, and compares each frame with the sync record.
#pragma once

#include "sixty/core/console/console.hpp"
#include "sixty/core/replay/input_log.hpp"

namespace sixty {

class Playback {
public:
    explicit Playback(View<LoggedFrame> log) : log_(log) {}

    // Frames played so far.
    usize frame() const { return frame_; }
    bool finished() const { return frame_ >= log_.size(); }
    usize unchecked_frames() const { return unchecked_frames_; }
    std::optional<usize> first_desync() const { return sync_.first_desync(); }

    // Past the end of the log no button is held. Returns the input used.
    Input step(Console& console, Monitor* monitor = nullptr);

private:
    View<LoggedFrame> log_;
    usize frame_ = 0;
    usize unchecked_frames_ = 0;
    SyncCheck sync_;
};

// Replaces the sync record with that of a run on this game. If the program faults, the record ends
// with the last good frame.
std::optional<Fault> record_sync(InputLog& log, const Game& game, const Boot& boot);

}  // namespace sixty
