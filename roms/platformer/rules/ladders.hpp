// The hero on a ladder. While she climbs she counts as grounded, so she can jump off at any time.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// Takes a ladder, climbs it or lets go. Returns whether that was all of her move for this frame.
bool climb(World& world, Pad held, Pad pressed);

}  // namespace sixty::platformer
