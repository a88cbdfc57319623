// Sets up and plays one life on one level. flow.hpp handles what comes before and after.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// Sets up `memory.level` afresh, from its checkpoint if there is one.
void begin_level(const Rules& rules, Memory& memory);
// Restarts the level after the rules have changed, keeping the hero's position and speed if she
// still fits there.
void rebuild_level(const Rules& rules, Memory& memory);
// Plays one frame. It may change the mode to dying or cleared.
void play_level(World& world, Pad held, Pad pressed);

}  // namespace sixty::platformer
