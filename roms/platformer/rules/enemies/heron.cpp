// The heron lunges across the floor, and is dazed if that takes it into the light. In its second
// phase, every other attack is a leap over the light, which sends a shot to each side.
#include "../things.hpp"
#include "night_boss.hpp"

namespace sixty::platformer {
namespace {

void update_heron(World& world, Enemy& boss) {
    const int speed = boss.speed_or(world.tuning.night.charge_speed);
    if (run_shared_states(world, boss)) return;
    if (boss.act == Act::attacking) {
        if (charge(world, boss, speed)) boss.begin(Act::idle);
        if (stands_in_light(world, boss)) daze(world, boss);
    } else if (boss.act == Act::leaping) {
        charge(world, boss, speed);
        if (!advance_leap(world, boss)) return;
        boss.begin(Act::idle);
        fire_both_ways(world, boss.body);
    } else if (rest_then_wind_up(world, boss) && in_second_phase(world, boss) &&
               boss.chain % 2 != 0) {
        boss.begin(Act::leaping);
        boss.flight.launch(world.tuning.night.leap_speed);
    }
}

}  // namespace

constexpr Species heron = night_boss<Animation::heron>(update_heron);

}  // namespace sixty::platformer
