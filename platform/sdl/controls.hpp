// Turns SDL's events into pads and hotkeys. Gamepads take the first free player as they arrive.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>

#include "sixty/platform/host/button_latch.hpp"
#include "sixty/platform/sdl/settings.hpp"

namespace sixty::sdl {

// A gamepad that cannot be used, since SDL does not know which of its buttons is which.
struct UnmappedGamepad {
    std::string name;
    std::string guid;  // A mapping's line starts with this.
};

class Controls {
public:
    explicit Controls(const Settings& settings = {});

    // Handles every pending SDL event.
    void poll();
    void handle(const SDL_Event& event);
    // Returns the buttons for the next frame. Call it once a frame, since it advances the latches.
    std::array<Pad, 2> take_pads();
    std::optional<Hotkey> take_hotkey();
    // Returns each one once, when it is plugged in.
    std::optional<UnmappedGamepad> take_unmapped_gamepad();
    // Returns whether any key or gamepad button that is bound to the action is down.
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
    void assign_gamepads();
    void check_mapping(int device);
    void latch_buttons();

    Bindings bindings_;
    std::set<SDL_Scancode> keys_;
    std::array<Player, 2> players_;
    std::deque<Hotkey> hotkeys_;
    std::deque<UnmappedGamepad> unmapped_;
};

}  // namespace sixty::sdl
