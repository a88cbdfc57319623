// How the hero moves.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

void move_hero(World& world, Pad held, Pad pressed);
// Off an enemy's head.
void bounce_hero(World& world);
void set_pose(Hero& hero, Pose pose);

}  // namespace sixty::platformer
