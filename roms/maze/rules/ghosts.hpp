// Ghost movement, and the timer that switches all ghosts between scatter, chase and fright.
// targets.hpp chooses their turns, and pen.hpp decides when they leave the pen.
#pragma once

#include "world.hpp"

namespace sixty::maze {

// Puts the ghosts in their starting places. Each keeps its dot counter.
void place_ghosts(World& world);
// Starts a ghost roaming from its current cell, along `heading` unless that way is blocked.
void start_roaming(World& world, Role role, Heading heading);
void move_ghosts(World& world);

void run_mode_clock(World& world);
void frighten_ghosts(World& world);
bool fright_is_flashing(const ConstWorld& world);

}  // namespace sixty::maze
