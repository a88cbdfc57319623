// The mole burrows after the hero, stops for a moment, and bursts up. It is dazed if it then lands
// in the light, so she must stand there as bait. In its second phase each burst brings down stones,
// and the first puts out the lamps.
#include "../lamps.hpp"
#include "../rewards.hpp"
#include "night_boss.hpp"

namespace sixty::platformer {
namespace {

void burrow(World& world, Enemy& boss) {
    const int chase_frames = world.tuning.bosses.rest_frames;
    if (boss.frames < chase_frames) {
        boss.face(world.hero_x());
        if (magnitude(world.hero_x() - boss.x()) > 2)
            charge(world, boss, boss.speed_or(world.tuning.night.flit_speed));
    } else if (boss.after(chase_frames + 3 * world.tuning.enemies.wind_up_frames / 2,
                          Act::attacking)) {
        ++boss.chain;
        boss.flight.launch(world.tuning.night.leap_speed);
        world.play(Sound::crumble);
        if (!in_second_phase(world, boss)) return;
        rain_shots(world, {-48, 48});
        if (boss.chain == 1) put_out_lamps_in_view(world);
    } else if (boss.frames % 12 == 0) {
        spawn_particle(world, Particle::Kind::puff, boss.body);
    }
}

void update_mole(World& world, Enemy& boss) {
    if (run_shared_states(world, boss)) return;
    if (boss.act == Act::burrowing) return burrow(world, boss);
    if (boss.act != Act::attacking) {
        boss.face(world.hero_x());
        boss.after(hurried(world, boss, world.tuning.bosses.rest_frames) / 2, Act::burrowing);
    } else if (advance_leap(world, boss)) {
        boss.begin(Act::idle);
        if (stands_in_light(world, boss)) daze(world, boss);
    }
}

}  // namespace

constexpr Species mole = night_boss<Animation::mole>(update_mole);

}  // namespace sixty::platformer
