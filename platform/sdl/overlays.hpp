// What the window draws over a game.
#pragma once

#include "sixty/core/replay/timeline.hpp"
#include "sixty/platform/sdl/bindings.hpp"

namespace sixty::sdl {

// It lists the keys as they are bound now.
void draw_help(Picture& picture, const Bindings& bindings);
void draw_frame_counter(Picture& picture, const Timeline& timeline);
void draw_input(Picture& picture, Input input);

}  // namespace sixty::sdl
