// One life in one maze.
#pragma once

#include "world.hpp"

namespace sixty::maze {

// Fills the maze for `memory.level`, and begins its first round.
void begin_level(const Rules& rules, Memory& memory);
// Builds the maze again from new rules, with the hero in the lane nearest to where he was.
void rebuild_level(const Rules& rules, Memory& memory);
void begin_round_after_death(World& world);

// One frame of play. Returns the mode that follows: playing, dying or cleared.
Mode play_round(World& world, Pad held, Pad pressed);

}  // namespace sixty::maze
