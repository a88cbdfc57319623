// The mantis pounces on the hero, and slashes a shot along the floor as it lands. It is drawn to
// light, so it pounces on a lit lamp instead, and is dazed there. In its second phase it pounces on
// her twice, slashing both ways, before a lamp can tempt it.
#include "../lamps.hpp"
#include "../things.hpp"
#include "night_boss.hpp"

namespace sixty::platformer {
namespace {

bool can_be_tempted(const World& world, const Enemy& boss) {
    return !in_second_phase(world, boss) || boss.chain > 2;
}

void pounce(World& world, Enemy& boss) {
    const Light* const light = nearest_light(world, boss.x(), boss.y(), screen_width);
    const int target = light != nullptr && can_be_tempted(world, boss) ? light->x : world.hero_x();
    boss.aim_at(std::min(std::max(target, arena_end(world, -1)), arena_end(world, 1)), boss.y());
    boss.face(boss.aim_x);
    boss.flight.launch(world.tuning.night.leap_speed);
}

void land(World& world, Enemy& boss) {
    if (can_be_tempted(world, boss) && stands_in_light(world, boss)) return daze(world, boss);
    boss.begin(Act::idle);
    boss.face(world.hero_x());
    if (in_second_phase(world, boss)) return fire_both_ways(world, boss.body);
    fire_shot(world, boss.body, sign(boss.facing) * world.tuning.bosses.shot_speed, 0);
}

void update_mantis(World& world, Enemy& boss) {
    if (run_shared_states(world, boss)) return;
    if (boss.act == Act::attacking) {
        fly_toward(boss, boss.aim_x, boss.y(), boss.speed_or(world.tuning.night.charge_speed));
        if (advance_leap(world, boss)) land(world, boss);
    } else if (rest_then_wind_up(world, boss)) {
        pounce(world, boss);
    }
}

}  // namespace

constexpr Species mantis = night_boss<Animation::mantis>(update_mantis);

}  // namespace sixty::platformer
