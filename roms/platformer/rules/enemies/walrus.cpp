// The walrus slides from end to end, and its crash shakes down icicles. It flounders in any water
// that has been thawed in its way. In its second phase, every other crossing is a run of bounds
// that clears the water, and more icicles fall.
#include "../rewards.hpp"
#include "night_boss.hpp"

namespace sixty::platformer {
namespace {

void flounder(World& world, Enemy& boss) {
    spawn_particle(world, Particle::Kind::splash, boss.body);
    daze(world, boss);
    boss.aim_at(boss.x() + sign(boss.facing) * tile_size, boss.y() + tile_size / 2);
}

void crash(World& world, Enemy& boss) {
    boss.begin(Act::idle);
    world.play(Sound::rumble);
    if (in_second_phase(world, boss)) return rain_shots(world, {-56, 0, 56});
    rain_shots(world, {0});
}

void update_walrus(World& world, Enemy& boss) {
    const NightTuning& tuning = world.tuning.night;
    const int speed = boss.speed_or(tuning.charge_speed);
    if (run_shared_states(world, boss)) return;
    if (boss.act == Act::attacking) {
        if (charge(world, boss, speed)) return crash(world, boss);
        if (world.tile(tile_at(boss.x()), tile_at(boss.y())) == Tile::water) flounder(world, boss);
    } else if (boss.act == Act::leaping) {
        const bool arrived = charge(world, boss, speed / 2);
        if (!advance_leap(world, boss)) return;
        if (arrived) return crash(world, boss);
        boss.flight.launch(tuning.leap_speed * 7 / 8);
        world.play(Sound::bump);
    } else if (rest_then_wind_up(world, boss) && in_second_phase(world, boss) &&
               boss.chain % 2 != 0) {
        boss.begin(Act::leaping);
    }
}

}  // namespace

constexpr Species walrus = night_boss<Animation::walrus>(update_walrus);

}  // namespace sixty::platformer
