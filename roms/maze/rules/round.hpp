// Sets up and plays a round, which is one life in one maze.
#pragma once

#include "world.hpp"

namespace sixty::maze {

// Fills the maze for `memory.level`, and begins its first round.
void begin_level(const Rules& rules, Memory& memory);
// Restarts the level after the rules have changed, with the hero in the reachable cell nearest to
// his old position.
void rebuild_level(const Rules& rules, Memory& memory);
void begin_round_after_death(World& world);

// Plays one frame. Returns the next mode: playing, dying or cleared.
Mode play_round(World& world, Pad held, Pad pressed);

}  // namespace sixty::maze
