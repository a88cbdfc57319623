// The hero's power-ups, damage and death.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

Box hero_hitbox(const World& world);

void empower_hero(World& world, Power power);
void make_invincible(World& world);
// Lowers the hero's Power by one step, or kills her if she is small. It does nothing while she is
// invincible or was recently hit.
void hurt_hero(World& world);
void kill_hero(World& world);
void count_down_protection(World& world);

// Plays the invincibility song, the boss song or the level's song, in that order of priority.
void play_fitting_song(World& world);

}  // namespace sixty::platformer
