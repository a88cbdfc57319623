// What sets each kind of enemy apart, and the moves that their state machines share.
#pragma once

#include "../world.hpp"

namespace sixty::platformer {

struct Species {
    Act first_act = Act::walking;
    // `frames` has already been counted on.
    void (*update)(World&, Enemy&) = nullptr;
    // While it is alive.
    Animation (*picture)(const Enemy&) = nullptr;
    HitboxShape EnemyTuning::*hitbox = nullptr;
    // Null if landing on it hurts.
    void (*stomped)(World&, Enemy&) = nullptr;
    Animation flat{};
    Animation knocked_out{};
};

extern const Species walker, wary, sheller, spiky, hopper, flyer, dweller, guard, toad, moth;

const Species& species_of(const Enemy& enemy);

// The object that it came from, or a blank one if RAM is wrong about that.
const ObjectRecord& home_of(const World& world, const Enemy& enemy);

// Returns whether a wall stopped it. The speed is in 1/256 px a frame, the way it faces.
bool step_forward(World& world, Enemy& enemy, int speed);
void free_from_tiles(World& world, Enemy& enemy);
bool at_ledge(const World& world, const Enemy& enemy);
void fall(World& world, Enemy& enemy);
// Flies by a jump, with the button held. Returns whether it has landed.
bool leap(World& world, Enemy& enemy, i32 jump);
// Turns at walls, and falls off ledges.
void roam(World& world, Enemy& enemy, int speed);

void flatten(World& world, Enemy& enemy);

}  // namespace sixty::platformer
