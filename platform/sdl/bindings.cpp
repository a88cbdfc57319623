#include "sixty/platform/sdl/bindings.hpp"

namespace sixty::sdl {
namespace {

constexpr std::string_view gamepad_prefix = "gamepad ";

}  // namespace

bool Binding::clashes_with(const Binding& other) const {
    const auto* const own = std::get_if<PadButton>(&action);
    const auto* const theirs = std::get_if<PadButton>(&other.action);
    const bool on_different_gamepads = std::holds_alternative<SDL_GameControllerButton>(source) &&
                                       own != nullptr && theirs != nullptr &&
                                       own->player != theirs->player;
    return source == other.source && action != other.action && !on_different_gamepads;
}

Bindings default_bindings() {
    // The first two tables are in the order of Button, and the third is in the order of Hotkey.
    constexpr std::array<std::array<const char*, 8>, 2> keys = {{
        {"X", "Z", "Right Shift", "Return", "Up", "Down", "Left", "Right"},
        {"H", "G", "T", "Y", "W", "S", "A", "D"},
    }};
    constexpr std::array gamepad = {"a",    "x",      "back",   "start",
                                    "dpup", "dpdown", "dpleft", "dpright"};
    constexpr std::array<const char*, hotkey_names.size()> hotkeys = {
        "F1",     "P",  "F",   "Tab", "L",  "Backspace", "O", "R", "F5", "F7", "F6",
        "F2",     "F3", "F12", "F4",  "F8", "F11",       "M", "-", "=",  "F9", "F10",
        "Escape", "0",  "1",   "2",   "3",  "4",         "5", "6", "7",  "8",  "9"};

    Bindings bindings;
    for (usize player = 0; player < keys.size(); ++player) {
        for (usize button = 0; button < gamepad.size(); ++button) {
            const PadButton action{player, static_cast<Button>(button)};
            bindings.push_back({SDL_GetScancodeFromName(keys[player][button]), action});
            bindings.push_back({SDL_GameControllerGetButtonFromString(gamepad[button]), action});
        }
        bindings.push_back({SDL_CONTROLLER_BUTTON_B, PadButton{player, Button::a}});
        bindings.push_back({SDL_CONTROLLER_BUTTON_Y, PadButton{player, Button::b}});
    }
    bindings.push_back({SDL_SCANCODE_SPACE, PadButton{0, Button::a}});
    for (usize hotkey = 0; hotkey < hotkeys.size(); ++hotkey)
        bindings.push_back({SDL_GetScancodeFromName(hotkeys[hotkey]), static_cast<Hotkey>(hotkey)});
    return bindings;
}

std::optional<Source> source_named(const std::string& name) {
    if (SDL_strncasecmp(name.c_str(), gamepad_prefix.data(), gamepad_prefix.size()) == 0) {
        const SDL_GameControllerButton button =
            SDL_GameControllerGetButtonFromString(&name[gamepad_prefix.size()]);
        return button == SDL_CONTROLLER_BUTTON_INVALID ? std::nullopt
                                                       : std::optional<Source>(button);
    }
    // SDL calls this key Return, but most keyboards label it Enter.
    const SDL_Scancode key = SDL_strcasecmp(name.c_str(), "Enter") == 0
                                 ? SDL_SCANCODE_RETURN
                                 : SDL_GetScancodeFromName(name.c_str());
    return key == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional<Source>(key);
}

std::string name_of(Source source) {
    if (source == Source(SDL_SCANCODE_RETURN)) return "Enter";
    if (const auto* const key = std::get_if<SDL_Scancode>(&source))
        return SDL_GetScancodeName(*key);
    return std::string(gamepad_prefix) +
           SDL_GameControllerGetStringForButton(std::get<SDL_GameControllerButton>(source));
}

std::string key_for(const Bindings& bindings, Action action) {
    const auto found = std::ranges::find(bindings, action, &Binding::action);
    return found == bindings.end() ? "none" : name_of(found->source);
}

std::vector<std::string> all_source_names() {
    std::vector<std::string> names;
    names.reserve(usize{SDL_NUM_SCANCODES} + SDL_CONTROLLER_BUTTON_MAX);
    for (int key = 0; key < SDL_NUM_SCANCODES; ++key)
        names.push_back(name_of(static_cast<SDL_Scancode>(key)));
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button)
        names.push_back(name_of(static_cast<SDL_GameControllerButton>(button)));
    std::erase(names, "");
    return names;
}

}  // namespace sixty::sdl
