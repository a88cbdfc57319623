// The interactive tiles: bricks, blocks, coins, spikes, springs, doors and crumbling blocks.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// Bumps or breaks the block above the hero. Call it when her head has hit a ceiling.
void hit_ceiling(World& world);
// Collects the coins that the hero overlaps, opens a door if she has a key, and hurts her on
// spikes.
void touch_tiles(World& world);
// Cracks the crumbling blocks under the hero, drops those whose time is up, and later restores
// them.
void crumble_blocks(World& world);
bool stands_on_spring(const World& world);

}  // namespace sixty::platformer
