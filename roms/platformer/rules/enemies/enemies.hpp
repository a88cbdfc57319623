// The enemy slots, and what enemies do to the hero and to each other.
#pragma once

#include "../world.hpp"

namespace sixty::platformer {

// Returns the slots up to the last that is in use. A new enemy takes the first free one, so these
// are usually few.
inline std::span<Enemy> used_slots(World& world) {
    auto& slots = world.state.enemies;
    usize count = slots.size();
    while (count > 0 && slots[count - 1].act == Act::none) --count;
    return {slots.data(), count};
}

// slots.cpp
void spawn_enemies(World& world);
void move_enemies(World& world);
// Pushes enemies out of solid tiles, since some may have appeared around one. Any but a boss that
// is sealed in is crushed.
void free_enemies_from_tiles(World& world);
// Frees every enemy slot, as on a change of room. Enemies that were not beaten can spawn again.
void dismiss_enemies(World& world);

// contacts.cpp
bool is_tangible(const Enemy& enemy);
Box hitbox_of(const World& world, const Enemy& enemy);
void meet_enemies(World& world);
void knock_out_those_on(World& world, const Box& block);
// Damages the first enemy that the spark's box overlaps. Returns whether there was one.
bool burn_enemy_in(World& world, const Box& spark);

}  // namespace sixty::platformer
