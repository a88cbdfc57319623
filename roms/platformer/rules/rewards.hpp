// Points, coins and lives, and the particles that show them.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

void add_points(World& world, int points);
// Awards the points at index `step` of the score ladder, and shows them above `where`. A step past
// the end of the ladder gives an extra life.
void award(World& world, int step, const Body& where);
void add_coin(World& world);

// If every slot is taken, the new particle replaces the oldest.
void spawn_particle(World& world, Particle::Kind kind, const Body& where, int step = 0);
void age_particles(World& world);

}  // namespace sixty::platformer
