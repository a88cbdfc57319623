// Steering for roaming ghosts. Each takes the exit nearest its target cell in a straight line, with
// no pathfinding. A frightened ghost turns at random.
#pragma once

#include "world.hpp"

namespace sixty::maze {

// Returns how many speed boosts the leader has gained as the dots run out: 0, 1 or 2.
int boost_of(const World& world);
GridCell target_of(const World& world, Role role);
// Returns the heading by which a ghost leaves `cell`, having entered it with heading `arriving`.
Heading choose_exit(World& world, Role role, GridCell cell, Heading arriving);

}  // namespace sixty::maze
