#include "sixty/platform/sdl/host.hpp"

#include <thread>
#include <utility>

#include "sixty/platform/host/lettering.hpp"

namespace sixty::sdl {

std::string data_folder() {
    const std::unique_ptr<char, void (*)(void*)> path(SDL_GetPrefPath("", "sixty"), SDL_free);
    return path ? path.get() : "";
}

Host::Host(const std::function<void(const std::string&)>& warn) {
    if (!speaker_.failure().empty())
        warn("no sound device, so the game is silent (" + speaker_.failure() + ")");
}

int Host::wait_for_frames() {
    for (;;) {
        const Clock::time_point now = Clock::now();
        if (const int frames = pacer_.frames_due(now - std::exchange(last_wake_, now))) {
            controls_.poll();
            return frames;
        }
        std::this_thread::sleep_for(pacer_.time_to_next_frame());
    }
}

std::optional<Hotkey> Host::take_hotkey() {
    while (const auto hotkey = controls_.take_hotkey()) {
        switch (*hotkey) {
        case Hotkey::full_screen: display_.toggle_full_screen(); break;
        case Hotkey::mute: notify(speaker_.toggle_mute()); break;
        case Hotkey::quieter: notify(speaker_.change_volume(-1)); break;
        case Hotkey::louder: notify(speaker_.change_volume(1)); break;
        case Hotkey::quit: quitting_ = true; return Hotkey::leave;
        default: return hotkey;
        }
    }
    return std::nullopt;
}

void Host::notify(std::string notice) {
    notice_ = std::move(notice);
    notice_end_ = Clock::now() + std::chrono::seconds(3);
}

void Host::show(Picture& picture) {
    if (Clock::now() < notice_end_) {
        constexpr int left = 8;
        constexpr int top = screen_height - 18;
        fill_rectangle(picture, left - 3, top - 3, text_width(notice_) + 5, letter_height + 5,
                       black);
        draw_text(picture, left, top, notice_, white);
    }
    display_.show(picture);
}

}  // namespace sixty::sdl
