// The Host owns SDL, the window, the speaker, the controls and the clock. The menu and the games
// both run on it.
#pragma once

#include <chrono>
#include <functional>

#include "sixty/platform/sdl/controls.hpp"
#include "sixty/platform/sdl/display.hpp"
#include "sixty/platform/sdl/frame_clock.hpp"
#include "sixty/platform/sdl/settings.hpp"
#include "sixty/platform/sdl/speaker.hpp"

namespace sixty::sdl {

class Host {
public:
    // Calls `warn` if there is no sound device, and for each gamepad that has no mapping.
    Host(Settings settings, std::function<void(const std::string&)> warn);

    // Sleeps until at least one frame is due, polls for events, and returns the number of frames
    // due.
    int wait_for_frames();
    // Acts on the hotkeys that mean the same everywhere, and hands on the others.
    std::optional<Hotkey> take_hotkey();
    std::array<Pad, 2> take_pads() { return controls_.take_pads(); }
    bool holds(Hotkey hotkey) const { return controls_.holds(hotkey); }
    const Settings& settings() const { return settings_; }
    std::string key_for(Action action) const { return sdl::key_for(settings_.bindings, action); }
    bool quitting() const { return quitting_; }

    void set_title(const std::string& title) { display_.set_title(title); }
    // Shows a line over the picture for a few seconds.
    void notify(std::string notice);
    void show(Picture& picture);
    void play(const Samples& samples) { speaker_.play(samples); }

private:
    using Clock = std::chrono::steady_clock;

    void report(const UnmappedGamepad& gamepad);

    // This member comes first, so that SDL outlives the members that use it.
    Library library_;

    Settings settings_;
    std::function<void(const std::string&)> warn_;
    Display display_{settings_.wide_pixels};
    Controls controls_{settings_};
    Speaker speaker_;
    FrameClock frame_clock_;
    std::string notice_;
    Clock::time_point notice_end_;
    std::string gamepad_advice_;
    Clock::time_point gamepad_advice_end_;
    bool quitting_ = false;
};

}  // namespace sixty::sdl
