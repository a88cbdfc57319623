// Releases ghosts from the pen, by dots eaten or by time without a dot. Only the first waiting
// ghost is ever considered.
#pragma once

#include "world.hpp"

namespace sixty::maze {

void count_dot_for_pen(World& world);
// Releases a ghost if the hero has gone too long without a dot. Call it once a frame, before
// count_dot_for_pen.
void count_hunger(World& world);
void release_by_dots(World& world);

}  // namespace sixty::maze
