// The objects that stay where the designer put them: goals, checkpoints, switches, signs and items.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

void touch_fixtures(World& world);

}  // namespace sixty::platformer
