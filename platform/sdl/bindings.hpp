// Bindings map keys and gamepad buttons to pad buttons and hotkeys. Analogue sticks cannot be
// bound.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <SDL.h>

#include "sixty/core/base/table.hpp"
#include "sixty/core/console/pad.hpp"

namespace sixty::sdl {

enum class Hotkey : u8 {
    help,
    pause,
    frame_advance,
    fast_forward,
    slow_motion,
    rewind,
    take_over,
    replay,
    save_state,
    load_state,
    next_slot,
    frame_counter,
    input_display,
    screenshot,
    pixel_shape,
    sprite_limit,
    full_screen,
    mute,
    quieter,
    louder,
    reset,
    power,
    leave,
    slot_0,
    slot_1,
    slot_2,
    slot_3,
    slot_4,
    slot_5,
    slot_6,
    slot_7,
    slot_8,
    slot_9,
    quit,  // The window's own close button, which has no name and no key.
};

inline constexpr int slot_count = 10;

inline constexpr auto hotkey_names = std::to_array<std::string_view>(
    {"help",          "pause",      "frame_advance", "fast_forward", "slow_motion", "rewind",
     "take_over",     "replay",     "save_state",    "load_state",   "next_slot",   "frame_counter",
     "input_display", "screenshot", "pixel_shape",   "sprite_limit", "full_screen", "mute",
     "quieter",       "louder",     "reset",         "power",        "leave",       "slot_0",
     "slot_1",        "slot_2",     "slot_3",        "slot_4",       "slot_5",      "slot_6",
     "slot_7",        "slot_8",     "slot_9"});

struct PadButton {
    usize player = 0;
    Button button{};

    friend bool operator==(PadButton, PadButton) = default;
};

// Keys are scancodes, so their positions are the same in any keyboard layout. A gamepad button is
// read from the player's own gamepad, or from either gamepad for a hotkey.
using Source = std::variant<SDL_Scancode, SDL_GameControllerButton>;
using Action = std::variant<PadButton, Hotkey>;

struct Binding {
    Source source;
    Action action;

    // Returns whether one press would trigger two different actions.
    bool clashes_with(const Binding& other) const;
};

using Bindings = std::vector<Binding>;

Bindings default_bindings();

// Parses SDL's name for a key or button, ignoring case. Gamepad buttons have the prefix "gamepad ".
std::optional<Source> source_named(const std::string& name);
std::string name_of(Source source);
// Returns the name of the first key or button that is bound to the action, or "none".
std::string key_for(const Bindings& bindings, Action action);
std::vector<std::string> all_source_names();

}  // namespace sixty::sdl
