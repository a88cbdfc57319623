// When each ghost may leave the pen. Only the first one waiting is ever considered.
#pragma once

#include "world.hpp"

namespace sixty::maze {

void count_dot_for_pen(World& world);
// Call it once a frame, before any dot of that frame is counted.
void count_hunger(World& world);
void release_by_dots(World& world);

}  // namespace sixty::maze
