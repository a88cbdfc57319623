// The hero's forms, harm and death.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

Box hero_hitbox(const World& world);

void empower_hero(World& world, Power power);
void make_invincible(World& world);
// Takes away one form, or the life of a small hero. It does nothing to one who is safe.
void hurt_hero(World& world);
void kill_hero(World& world);
void count_down_protection(World& world);

// That of the firefly, the boss or the level.
void play_fitting_song(World& world);

}  // namespace sixty::platformer
