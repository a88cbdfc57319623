// How a roaming ghost chooses its way.
#pragma once

#include "world.hpp"

namespace sixty::maze {

// The leader's late speed-up: 0, 1 or 2.
int boost_of(const World& world);
GridCell target_of(const World& world, Role role);
// The way out of `cell` for a ghost that comes in going `arriving`.
Heading choose_exit(World& world, Role role, GridCell cell, Heading arriving);

}  // namespace sixty::maze
