#include "sixty/platform/sdl/host.hpp"

#include <utility>

#include "sixty/platform/host/banner.hpp"
#include "sixty/platform/host/lettering.hpp"

namespace sixty::sdl {

Host::Host(Settings settings, std::function<void(const std::string&)> warn)
    : settings_(std::move(settings)), warn_(std::move(warn)) {
    if (!speaker_.failure().empty())
        warn_("no sound device, so the game is silent (" + speaker_.failure() + ")");
}

// A player who started the game from the desktop sees no terminal, so the window says it too.
void Host::report(const UnmappedGamepad& gamepad) {
    gamepad_advice_ = "To use \"" + gamepad.name +
                      "\", make its line with an SDL gamepad mapping tool, and put that in " +
                      settings_.gamepad_mappings_file;
    gamepad_advice_end_ = Clock::now() + std::chrono::seconds(10);
    warn_("the gamepad " + gamepad.guid + " has no mapping. " + gamepad_advice_);
}

int Host::wait_for_frames() {
    const int frames = frame_clock_.wait();
    controls_.poll();
    while (const auto gamepad = controls_.take_unmapped_gamepad()) report(*gamepad);
    return frames;
}

std::optional<Hotkey> Host::take_hotkey() {
    while (const auto hotkey = controls_.take_hotkey()) {
        switch (*hotkey) {
        case Hotkey::full_screen: display_.toggle_full_screen(); break;
        case Hotkey::pixel_shape:
            settings_.wide_pixels = !settings_.wide_pixels;
            notify(settings_.wide_pixels ? "Pixels 8:7" : "Pixels 1:1");
            break;
        case Hotkey::sprite_limit:
            settings_.sprite_limit = settings_.sprite_limit == SpriteLimit::none
                                         ? SpriteLimit::eight_a_line
                                         : SpriteLimit::none;
            notify(settings_.sprite_limit == SpriteLimit::none ? "Sprite limit off"
                                                               : "Sprite limit on");
            break;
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
    if (!notice_.empty() && Clock::now() < notice_end_)
        draw_label(picture, 8, screen_height - 18, notice_);
    if (Clock::now() < gamepad_advice_end_)
        draw_banner(picture, "A gamepad has no mapping.", gamepad_advice_);
    display_.show(picture, settings_.wide_pixels);
}

}  // namespace sixty::sdl
