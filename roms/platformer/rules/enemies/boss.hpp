// What the two bosses share: asleep -> alert as the camera locks, and hurt after each stomp. Both
// lead to rising, a getaway in which nothing touches them, so that stomps cannot be chained.
#pragma once

#include "species.hpp"

namespace sixty::platformer {

// Runs the first three of those acts. Returns whether it was in one of them.
bool prepare_to_fight(World& world, Enemy& boss);
void stomp_boss(World& world, Enemy& boss);
void wound_boss(World& world, Enemy& boss, int damage);
// A wait that shrinks toward a half as the boss weakens.
int hurried(const World& world, const Enemy& boss, int frames);

}  // namespace sixty::platformer
