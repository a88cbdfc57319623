// The sound device. Without one, everything here still works, silently.
#pragma once

#include <mutex>
#include <string>

#include <SDL.h>

#include "sixty/platform/host/sound_queue.hpp"

namespace sixty::sdl {

class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    // Returns the error from a failed attempt to open the device, or an empty string if none has
    // failed.
    const std::string& failure() const { return failure_; }

    void play(const Samples& samples);

    // These return the new setting, to show to the player.
    std::string toggle_mute();
    std::string change_volume(int steps);

private:
    static constexpr int loudest = 10;

    void open();
    std::string apply_volume();

    std::mutex mutex_;
    SoundQueue queue_;
    SDL_AudioDeviceID device_ = 0;
    std::string failure_;
    int volume_ = loudest;
    bool muted_ = false;
    bool had_device_ = false;
    unsigned silent_frames_ = 0;
};

}  // namespace sixty::sdl
