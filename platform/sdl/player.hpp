// Runs one game in the window.
#pragma once

#include <functional>

#include "sixty/core/console/console.hpp"
#include "sixty/platform/sdl/host.hpp"

namespace sixty::sdl {

// Returns when the player leaves. `step` advances the console by a frame, given the live input,
// which it may record or replace.
void play(Host& host, Console& console, const std::function<void(Input)>& step);

}  // namespace sixty::sdl
