// The enemy slots, and what enemies do to the hero and to each other.
#pragma once

#include "../world.hpp"

namespace sixty::platformer {

// slots.cpp
void spawn_enemies(World& world);
void move_enemies(World& world);
// A hidden block may have appeared around one.
void free_enemies_from_tiles(World& world);
// Frees every slot, for a change of room. Those not beaten will be back.
void dismiss_enemies(World& world);

// contacts.cpp
bool is_tangible(const Enemy& enemy);
Box hitbox_of(const World& world, const Enemy& enemy);
void meet_enemies(World& world);
void knock_out_those_on(World& world, const Box& block);
// Returns whether a spark in this box hit one.
bool burn_enemy_in(World& world, const Box& spark);

}  // namespace sixty::platformer
