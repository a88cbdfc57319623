// Everything that can be eaten gives points, a sound and an effect, through one table.
#pragma once

#include "world.hpp"

namespace sixty::maze {

enum class Food : u8 { dot, power, bonus, ghost };

// A dot is the one in the hero's cell, and a ghost is the one in `round.eaten_ghost`.
void eat(World& world, Food food);

}  // namespace sixty::maze
