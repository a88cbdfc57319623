// The interactive tiles: bricks, blocks, coins, spikes and springs.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// Bumps or breaks the block above the hero. Call it when her head has hit a ceiling.
void hit_ceiling(World& world);
// Collects the coins that the hero overlaps, and hurts her if she touches spikes.
void touch_tiles(World& world);
bool stands_on_spring(const World& world);

}  // namespace sixty::platformer
