// Keeps a window's loop to 60 frames a second, on the system's clock. The game's window and the lab
// both use it. FramePacer decides how many frames are due, and this only reads the time and sleeps.
#pragma once

#include <thread>
#include <utility>

#include "sixty/platform/host/frame_pacer.hpp"

namespace sixty::sdl {

// These are the game's frames in each frame of real time, while the hotkey is held.
inline constexpr int fast_forward_frames = 8;
inline constexpr usize rewind_frames = 2;

class FrameClock {
public:
    // Sleeps until at least one frame is due, and returns the number that are.
    int wait() {
        for (;;) {
            const Clock::time_point now = Clock::now();
            if (const int frames = pacer_.frames_due(now - std::exchange(last_wake_, now)))
                return frames;
            std::this_thread::sleep_for(pacer_.time_to_next_frame());
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    FramePacer pacer_;
    Clock::time_point last_wake_ = Clock::now();
};

}  // namespace sixty::sdl
