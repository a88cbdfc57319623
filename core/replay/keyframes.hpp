// Copies of RAM at regular frames of a run. Any frame is reached by stepping on from the copy
// before it, so seeking takes about the same time however long the run is.
#pragma once

#include <deque>

#include "sixty/core/console/ram.hpp"

namespace sixty {

class Keyframes {
public:
    explicit Keyframes(const Ram& frame_zero) : copies_{frame_zero} {}

    // Call this for each frame as it is played. It copies RAM only if the frame is the next
    // keyframe.
    void offer(usize frame, const Ram& ram) {
        if (frame == copies_.size() * interval) copies_.push_back(ram);
    }

    void forget_after(usize frame) { copies_.resize(index_before(frame) + 1); }

    // Calls `load(ram, frame)` with the nearest copy, and then `step(frame)` for each frame after
    // that copy, up to and including the target.
    template <class Load, class Step>
    void seek(usize target, Load load, Step step) const {
        const usize index = index_before(target);
        load(copies_[index], index * interval);
        for (usize frame = index * interval + 1; frame <= target; ++frame) step(frame);
    }

private:
    static constexpr usize interval = frames_per_second;

    usize index_before(usize frame) const { return std::min(frame / interval, copies_.size() - 1); }

    std::deque<Ram> copies_;
};

}  // namespace sixty
