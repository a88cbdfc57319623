// What each key and gamepad button stands for.
#pragma once

#include <map>

#include <SDL.h>

#include "sixty/core/console/pad.hpp"

namespace sixty::sdl {

enum class Hotkey : u8 { quit, leave, full_screen, pause, reset, power, mute, quieter, louder };

struct Bindings {
    struct PadButton {
        usize player;
        Button button;
    };

    // Keys go by position, so the layout is the same on any keyboard.
    std::map<SDL_Scancode, PadButton> keys = {
        {SDL_SCANCODE_UP, {0, Button::up}},         {SDL_SCANCODE_DOWN, {0, Button::down}},
        {SDL_SCANCODE_LEFT, {0, Button::left}},     {SDL_SCANCODE_RIGHT, {0, Button::right}},
        {SDL_SCANCODE_X, {0, Button::a}},           {SDL_SCANCODE_SPACE, {0, Button::a}},
        {SDL_SCANCODE_Z, {0, Button::b}},           {SDL_SCANCODE_RETURN, {0, Button::start}},
        {SDL_SCANCODE_RSHIFT, {0, Button::select}}, {SDL_SCANCODE_W, {1, Button::up}},
        {SDL_SCANCODE_S, {1, Button::down}},        {SDL_SCANCODE_A, {1, Button::left}},
        {SDL_SCANCODE_D, {1, Button::right}},       {SDL_SCANCODE_H, {1, Button::a}},
        {SDL_SCANCODE_G, {1, Button::b}},           {SDL_SCANCODE_Y, {1, Button::start}},
        {SDL_SCANCODE_T, {1, Button::select}},
    };

    // A thumb can hold the left face button, to run, while it presses the bottom one, to jump.
    std::map<SDL_GameControllerButton, Button> gamepad = {
        {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right},
        {SDL_CONTROLLER_BUTTON_A, Button::a},
        {SDL_CONTROLLER_BUTTON_B, Button::a},
        {SDL_CONTROLLER_BUTTON_X, Button::b},
        {SDL_CONTROLLER_BUTTON_Y, Button::b},
        {SDL_CONTROLLER_BUTTON_START, Button::start},
        {SDL_CONTROLLER_BUTTON_BACK, Button::select},
    };

    std::map<SDL_Scancode, Hotkey> hotkeys = {
        {SDL_SCANCODE_ESCAPE, Hotkey::leave},  {SDL_SCANCODE_F11, Hotkey::full_screen},
        {SDL_SCANCODE_P, Hotkey::pause},       {SDL_SCANCODE_F9, Hotkey::reset},
        {SDL_SCANCODE_F10, Hotkey::power},     {SDL_SCANCODE_M, Hotkey::mute},
        {SDL_SCANCODE_MINUS, Hotkey::quieter}, {SDL_SCANCODE_EQUALS, Hotkey::louder},
    };
};

}  // namespace sixty::sdl
