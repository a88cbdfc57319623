// The tiles that do something.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// The hero's head has just met a ceiling.
void hit_ceiling(World& world);
// Coins and spikes.
void touch_tiles(World& world);
bool stands_on_spring(const World& world);

}  // namespace sixty::platformer
