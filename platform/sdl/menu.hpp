// The menu lists the games, and runs the selected one behind the list as a preview.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/platform/sdl/host.hpp"

namespace sixty::sdl {

// The cursor starts on `chosen`. Returns the index of the game picked, or nullopt if the player
// leaves.
std::optional<usize> choose_game(Host& host, View<Game> games, usize chosen);

}  // namespace sixty::sdl
