// Turns presses and releases that come at any time into one level for each frame. Each change is
// shown for at least a frame, so a tap, or a gap between presses, is never too short to be seen.
#pragma once

namespace sixty {

class ButtonLatch {
public:
    void set(bool down) {
        if (down == down_) return;
        down_ = down;
        // When the backlog is full, a press and its release are dropped together to limit input
        // lag.
        changes_ += changes_ < most_changes ? 1 : -1;
    }

    bool take() {
        if (changes_ > 0) --changes_;
        return down_ != (changes_ % 2 != 0);
    }

private:
    static constexpr int most_changes = 4;

    bool down_ = false;
    int changes_ = 0;  // The number of changes that `take` has yet to report.
};

}  // namespace sixty
