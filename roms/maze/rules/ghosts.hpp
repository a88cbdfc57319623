// How the ghosts move, and the clock that they all obey.
#pragma once

#include "world.hpp"

namespace sixty::maze {

// Their dot counters are kept.
void seat_ghosts(World& world);
// Starts one roaming from where it is, this way if it can.
void set_off(World& world, Role role, Heading heading);
void move_ghosts(World& world);

void run_mode_clock(World& world);
void frighten_ghosts(World& world);
bool fright_is_flashing(const ConstWorld& world);

}  // namespace sixty::maze
