// Turns SDL's events into pads and hotkeys. Gamepads take the first free player as they arrive.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>

#include "sixty/platform/host/button_latch.hpp"
#include "sixty/platform/sdl/bindings.hpp"

namespace sixty::sdl {

class Controls {
public:
    explicit Controls(Bindings bindings = default_bindings());

    // Takes in every waiting event.
    void poll();
    void handle(const SDL_Event& event);
    // Call it once for each frame.
    std::array<Pad, 2> take_pads();
    std::optional<Hotkey> take_hotkey();
    // Whether a key or gamepad button for it is down now.
    bool holds(Action action) const;

private:
    struct Player {
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> gamepad{
            nullptr, SDL_GameControllerClose};
        std::set<SDL_GameControllerButton> gamepad_buttons;
        Pad stick;
        std::array<ButtonLatch, button_names.size()> latches;
    };

    void handle_key(const SDL_KeyboardEvent& event);
    void handle_gamepad(const SDL_Event& event, SDL_JoystickID id);
    void press(Source source);
    void seat_gamepads();
    void latch_buttons();

    Bindings bindings_;
    std::set<SDL_Scancode> keys_;
    std::array<Player, 2> players_;
    std::deque<Hotkey> hotkeys_;
};

}  // namespace sixty::sdl
