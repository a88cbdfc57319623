// How anything that walks and falls gets through the terrain. The hero, enemies and items all share
// this, so that they obey slopes, water, conveyors and platforms alike.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

// A Mover refers to the parts of an actor that the terrain acts on.
struct Mover {
    Body& body;
    Flight& flight;
    u16& platform;
    Size size;

    Box box() const { return body.box(size); }
};

inline Mover hero_mover(World& world) {
    return {world.hero.body, world.hero.flight, world.hero.platform, world.hero_size()};
}

// Both speeds are in 1/256 px a frame.
struct Velocity {
    int rightward = 0;
    int downward = 0;
};

// Returns a velocity of about `speed` along the straight line from a body's feet to a point.
Velocity velocity_toward(const Body& from, int x, int y, int speed);

// Moves sideways, following any slope. Returns whether a wall stopped it.
bool walk(World& world, const Mover& mover, Fixed distance);

// Returns the tile that it stands on: the one under its centre, or else under either side.
Tile floor_under(const World& world, const Mover& mover);
// Returns how far a conveyor takes it on this frame.
Fixed conveyed_distance(const World& world, const Mover& mover);

bool is_water_at(const World& world, int x, int y);
// Returns whether its centre is in water.
bool is_submerged(const World& world, const Mover& mover);

// The rest are for enemies and items, since the hero has controls of her own.

// Moves sideways at `speed`, in 1/256 px, or at half that in water. Returns whether a wall stopped
// it.
bool walk_at_speed(World& world, const Mover& mover, int speed);
// Lets a platform or conveyor carry it, and then moves it down by what its flight gave.
void descend(World& world, const Mover& mover, Fixed distance);
// Descends under gravity, which is gentler in water.
void fall(World& world, const Mover& mover);

}  // namespace sixty::platformer
