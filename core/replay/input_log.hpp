// The input of a run, and the sync record that proves a replay of it is the same run.
// Frames count from 1: frame n is the state after the nth input.
#pragma once

#include <optional>
#include <vector>

#include "sixty/core/console/ram.hpp"

namespace sixty {

// A movie may hold at most a day of play.
inline constexpr usize max_movie_frames = usize{24} * 60 * 60 * frames_per_second;

inline u32 sync_hash(const Ram& ram) {
    return static_cast<u32>(ram_hash(ram));
}

struct LoggedFrame {
    Input input;
    // This is the `sync_hash` of RAM after this input. Without it the frame is unchecked.
    std::optional<u32> sync{};

    friend bool operator==(const LoggedFrame&, const LoggedFrame&) = default;
};

using InputLog = std::vector<LoggedFrame>;

inline std::vector<Input> inputs_of(const InputLog& log) {
    std::vector<Input> inputs;
    inputs.reserve(log.size());
    for (const LoggedFrame& frame : log) inputs.push_back(frame.input);
    return inputs;
}

// Compares each frame of a replay with the sync record, and remembers the first that differs.
class SyncCheck {
public:
    void check(usize frame, std::optional<u32> recorded, u32 actual) {
        if (!first_desync_ && recorded && *recorded != actual) first_desync_ = frame;
    }
    std::optional<usize> first_desync() const { return first_desync_; }

private:
    std::optional<usize> first_desync_;
};

}  // namespace sixty
