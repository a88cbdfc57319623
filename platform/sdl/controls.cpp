#include "sixty/platform/sdl/controls.hpp"

#include <algorithm>

#include "sixty/core/base/strings.hpp"
#include "sixty/platform/sdl/library.hpp"

namespace sixty::sdl {
namespace {

// The release threshold is nearer the centre than the press threshold, so that a stick near either
// does not chatter.
Pad tilt(Pad stick, int position, Button negative, Button positive) {
    constexpr int press_threshold = 16000;
    constexpr int release_threshold = 11000;
    Pad result = stick - holding(negative, positive);
    if (-position > (stick.has(negative) ? release_threshold : press_threshold))
        result = result | holding(negative);
    if (position > (stick.has(positive) ? release_threshold : press_threshold))
        result = result | holding(positive);
    return result;
}

template <class T>
std::optional<T> take_first(std::deque<T>& queue) {
    if (queue.empty()) return std::nullopt;
    std::optional<T> first = std::move(queue.front());
    queue.pop_front();
    return first;
}

}  // namespace

Controls::Controls(const Settings& settings) : bindings_(settings.bindings) {
    // If this fails there are no gamepad events, and the keyboard still works.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    // If there is no such file, SDL's own mappings are all that there is.
    SDL_GameControllerAddMappingsFromFile(settings.gamepad_mappings_file.c_str());
}

void Controls::poll() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
}

void Controls::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: hotkeys_.push_back(Hotkey::quit); break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(event.key); break;
    // A mapping from the file comes too late for SDL to announce the device as a gamepad.
    case SDL_JOYDEVICEADDED:
        assign_gamepads();
        check_mapping(event.jdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED: handle_gamepad(event, event.cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: handle_gamepad(event, event.cbutton.which); break;
    case SDL_CONTROLLERAXISMOTION: handle_gamepad(event, event.caxis.which); break;
    default: return;
    }
    latch_buttons();
}

void Controls::handle_key(const SDL_KeyboardEvent& event) {
    const SDL_Scancode key = event.keysym.scancode;
    if (event.repeat != 0) return;
    if (event.state == SDL_RELEASED) {
        keys_.erase(key);
    } else if (key == SDL_SCANCODE_RETURN && (event.keysym.mod & KMOD_ALT) != 0) {
        hotkeys_.push_back(Hotkey::full_screen);
    } else {
        keys_.insert(key);
        press(key);
    }
}

void Controls::press(Source source) {
    for (const Binding& binding : bindings_) {
        const auto* const hotkey = std::get_if<Hotkey>(&binding.action);
        if (hotkey != nullptr && binding.source == source) hotkeys_.push_back(*hotkey);
    }
}

bool Controls::holds(Action action) const {
    const auto* const pad_button = std::get_if<PadButton>(&action);
    return std::ranges::any_of(bindings_, [&](const Binding& binding) {
        if (binding.action != action) return false;
        if (const auto* const key = std::get_if<SDL_Scancode>(&binding.source))
            return keys_.contains(*key);
        const auto is_down = [&](const Player& player) {
            return player.gamepad_buttons.contains(
                std::get<SDL_GameControllerButton>(binding.source));
        };
        return pad_button != nullptr ? is_down(players_[pad_button->player])
                                     : std::ranges::any_of(players_, is_down);
    });
}

void Controls::handle_gamepad(const SDL_Event& event, SDL_JoystickID id) {
    for (Player& player : players_) {
        if (!player.gamepad ||
            SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(player.gamepad.get())) != id) {
            continue;
        }
        if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            player.gamepad.reset();
            player.gamepad_buttons.clear();
            player.stick = {};
            assign_gamepads();
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
            const auto button = static_cast<SDL_GameControllerButton>(event.cbutton.button);
            player.gamepad_buttons.insert(button);
            press(button);
        } else if (event.type == SDL_CONTROLLERBUTTONUP) {
            player.gamepad_buttons.erase(
                static_cast<SDL_GameControllerButton>(event.cbutton.button));
        } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
            player.stick = tilt(player.stick, event.caxis.value, Button::left, Button::right);
        } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
            player.stick = tilt(player.stick, event.caxis.value, Button::up, Button::down);
        }
    }
}

void Controls::assign_gamepads() {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        auto* const free_player =
            std::ranges::find_if(players_, [](const Player& player) { return !player.gamepad; });
        const bool is_open =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) != nullptr;
        if (free_player != players_.end() && !is_open)
            free_player->gamepad.reset(SDL_GameControllerOpen(device));
    }
}

void Controls::check_mapping(int device) {
    if (SDL_IsGameController(device) == SDL_TRUE) return;
    // Accelerometers count as joysticks too, but have no buttons.
    const Owned<SDL_Joystick> joystick(SDL_JoystickOpen(device), SDL_JoystickClose);
    if (!joystick || SDL_JoystickNumButtons(joystick.get()) < 2) return;
    SDL_JoystickGUID id = SDL_JoystickGetGUID(joystick.get());
    id.data[2] = id.data[3] = 0;  // This is a checksum of the name, which mappings leave out.
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(id, guid.data(), guid.size());
    const char* const name = SDL_JoystickName(joystick.get());
    unmapped_.push_back({printable(name == nullptr ? "" : name), guid.data()});
}

void Controls::latch_buttons() {
    for (usize number = 0; number < players_.size(); ++number) {
        Player& player = players_[number];
        for (usize index = 0; index < player.latches.size(); ++index) {
            const auto button = static_cast<Button>(index);
            player.latches[index].set(player.stick.has(button) || holds(PadButton{number, button}));
        }
    }
}

std::array<Pad, 2> Controls::take_pads() {
    std::array<Pad, 2> pads{};
    for (usize number = 0; number < pads.size(); ++number) {
        for (usize button = 0; button < button_names.size(); ++button) {
            if (players_[number].latches[button].take()) {
                pads[number] = pads[number] | holding(static_cast<Button>(button));
            }
        }
    }
    return pads;
}

std::optional<Hotkey> Controls::take_hotkey() {
    return take_first(hotkeys_);
}

std::optional<UnmappedGamepad> Controls::take_unmapped_gamepad() {
    return take_first(unmapped_);
}

}  // namespace sixty::sdl
