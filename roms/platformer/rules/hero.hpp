#pragma once

#include "sixty/roms/platformer/rules/world.hpp"

namespace sixty::platformer {

Size hero_size(const World& world);
void move_hero(World& world, Pad held, Pad pressed);
void set_pose(Hero& hero, Pose pose);

}  // namespace sixty::platformer
