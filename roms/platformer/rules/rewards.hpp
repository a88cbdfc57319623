// Points, coins and lives, and the particles that show them.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

void add_points(World& world, int points);
// Gives a step of the score ladder, from 0, and shows it over `where`. Past the top is a life.
void award(World& world, int step, const Body& where);
void add_coin(World& world);

// If every slot is taken, it replaces the oldest.
void show(World& world, Particle::Kind kind, const Body& where, int step = 0);
void age_particles(World& world);

}  // namespace sixty::platformer
