#include "sixty/tools/lab/view/transport.hpp"

#include "sixty/platform/sdl/frame_clock.hpp"

namespace sixty::lab {

void Transport::toggle(Motion motion) {
    motion_ = motion_ == motion ? Motion::paused : motion;
    if (motion_ == Motion::playing && bench_.preview().frame() == bench_.roll().frames())
        bench_.preview().seek(0);
}

void Transport::act_on(sdl::Hotkey hotkey) {
    switch (hotkey) {
    case sdl::Hotkey::pause: toggle(motion_ == Motion::paused ? Motion::playing : motion_); break;
    case sdl::Hotkey::take_over: toggle(Motion::recording); break;
    case sdl::Hotkey::frame_advance:
        pause();
        bench_.step();
        break;
    case sdl::Hotkey::mute: bench_.tell({speaker_.toggle_mute()}); break;
    case sdl::Hotkey::quieter: bench_.tell({speaker_.change_volume(-1)}); break;
    case sdl::Hotkey::louder: bench_.tell({speaker_.change_volume(1)}); break;
    default: break;
    }
}

void Transport::tick() {
    while (const auto hotkey = controls_.take_hotkey()) act_on(*hotkey);
    const Input live{controls_.take_pads()};
    if (controls_.holds(sdl::Hotkey::rewind))
        return bench_.preview().seek(bench_.preview().frame() -
                                     std::min(bench_.preview().frame(), sdl::rewind_frames));

    const int frames = controls_.holds(sdl::Hotkey::fast_forward) ? sdl::fast_forward_frames : 1;
    for (int frame = 0; frame < frames && motion_ != Motion::paused; ++frame) {
        if (!bench_.step(motion_ == Motion::recording ? std::optional(live) : std::nullopt))
            return pause();
        Samples samples;
        bench_.preview().console().mix(samples);
        if (frame == 0) speaker_.play(samples);
    }
}

}  // namespace sixty::lab
