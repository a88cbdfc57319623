// The list of games. The one under the cursor runs behind it.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/platform/sdl/host.hpp"

namespace sixty::sdl {

// The cursor starts on `chosen`. Gives nothing if the player leaves.
std::optional<usize> choose_game(Host& host, View<Game> games, usize chosen);

}  // namespace sixty::sdl
