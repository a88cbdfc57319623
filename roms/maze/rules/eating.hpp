// Everything that can be eaten gives points, a sound and an effect, through one table.
#pragma once

#include "world.hpp"

namespace sixty::maze {

enum class Food : u8 { dot, power, bonus, ghost };

// Food::dot and Food::power mean the dot in the hero's cell. Food::ghost means the ghost whose
// index is in `round.eaten_ghost`.
void eat(World& world, Food food);

}  // namespace sixty::maze
