// The states and moves of the bosses that only light can daze. Each is armoured until it is dazed,
// and a stomp, or its recovery, puts out the arena's lamps. It then escapes to the far side, and
// starts its pattern again from idle. They ignore tiles, and keep to the floor that their object
// stands on.
#pragma once

#include "boss.hpp"

namespace sixty::platformer {

// Updates a boss in any of the shared states. Returns false if its own pattern should run.
bool run_shared_states(World& world, Enemy& boss);

bool in_second_phase(const World& world, const Enemy& boss);
bool stands_in_light(const World& world, const Enemy& boss);
void daze(World& world, Enemy& boss);
// Faces the hero through idle and winding_up. Returns true on the frame that the attack begins.
bool rest_then_wind_up(World& world, Enemy& boss);

int floor_of(const World& world, const Enemy& boss);
// Returns the x of the arena's left or right end, for a `side` of -1 or 1.
int arena_end(const World& world, int side);
// Moves the way that it faces. Returns whether it has reached that end of the arena.
bool charge(const World& world, Enemy& boss, int speed);
// Moves along a leap. Returns whether it has landed.
bool advance_leap(const World& world, Enemy& boss);
// Drops a shot from high above each of these distances from the hero.
void rain_shots(World& world, std::initializer_list<int> offsets);

// `First` is the first of the boss's five animations.
template <Animation First>
constexpr Species night_boss(void (*update)(World&, Enemy&)) {
    constexpr auto nth = [](usize step) { return static_cast<Animation>(index_of(First) + step); };
    return {.first_act = Act::asleep,
            .update = update,
            .picture =
                [](const Enemy& boss) {
                    const bool attacks = boss.act == Act::attacking || boss.act == Act::leaping;
                    const bool warns = boss.act == Act::winding_up || boss.act == Act::burrowing;
                    const bool dazed = boss.act == Act::dazed || boss.act == Act::hurt;
                    const usize step = warns ? 1 : attacks ? 2 : dazed ? 3 : 0;
                    return static_cast<Animation>(index_of(First) + step);
                },
            .hitbox = &EnemyTuning::boss_hitbox,
            .stomped = stomp_boss,
            .knocked_out = nth(4)};
}

}  // namespace sixty::platformer
