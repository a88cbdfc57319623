// Decides how many frames to run each time the host wakes, so that the game gets 60 a second on
// any display. It is handed the time, and reads no clock.
#pragma once

#include <algorithm>
#include <chrono>

#include "sixty/core/console/ram.hpp"

namespace sixty {

class FramePacer {
public:
    using Duration = std::chrono::nanoseconds;

    // After a longer stall, the rest of the lost time is dropped.
    static constexpr int most_frames_at_once = 4;

    int frames_due(Duration elapsed) {
        const i64 earned =
            std::min(elapsed.count() * frames_per_second, most_frames_at_once * frame);
        // Run what this interval usually earns, and correct only a sizeable debt. A plain
        // accumulator on a 60 Hz display would turn timing jitter into runs of 0 and 2.
        i64 frames = (earned + frame / 4) / frame;
        const i64 owed = owed_ + earned - frames * frame;
        if (owed >= tolerance && frames < most_frames_at_once) ++frames;
        if (owed <= -tolerance && frames > 0) --frames;
        owed_ = std::min(owed_ + earned - frames * frame, tolerance);
        return static_cast<int>(frames);
    }

    Duration time_to_next_frame() const {
        return Duration((tolerance - owed_) / frames_per_second + 1);
    }

private:
    // Time is counted in 1/60 ns, so that a frame is a whole number of units.
    static constexpr i64 frame = 1'000'000'000;
    static constexpr i64 tolerance = frame * 3 / 4;

    i64 owed_ = 0;
};

}  // namespace sixty
