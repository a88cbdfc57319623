// One life on one level.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// Sets up `memory.level` afresh, from its checkpoint if there is one.
void begin_level(const Rules& rules, Memory& memory);
// Builds the level again from new rules, around the hero.
void rebuild_level(const Rules& rules, Memory& memory);
// One frame of play. It may leave the mode as dying or cleared.
void play_level(World& world, Pad held, Pad pressed);

}  // namespace sixty::platformer
