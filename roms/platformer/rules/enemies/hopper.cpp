// The hopper cycles idle -> winding_up -> attacking. Its attack is one hop toward the hero.
#include "species.hpp"

namespace sixty::platformer {
namespace {

void update_hopper(World& world, Enemy& enemy) {
    const EnemyTuning& tuning = world.tuning.enemies;
    if (enemy.act == Act::attacking) {
        if (step_forward(world, enemy, enemy.speed_or(tuning.hop_speed))) enemy.turn();
        if (leap(world, enemy, tuning.hop_jump)) enemy.begin(Act::idle);
        return;
    }
    fall(world, enemy);
    watch_hero(world, enemy);
    if (enemy.act != Act::winding_up) {
        if (enemy.flight.grounded()) enemy.after(tuning.hop_rest_frames, Act::winding_up);
    } else if (enemy.after(tuning.wind_up_frames, Act::attacking)) {
        enemy.flight.take_off(world.jump(tuning.hop_jump), tuning.hop_speed);
    }
}

Animation hopper_picture(const Enemy& enemy) {
    if (enemy.act == Act::attacking) return Animation::hopper_leap;
    return enemy.act == Act::winding_up ? Animation::hopper_crouch : Animation::hopper;
}

}  // namespace

constexpr Species hopper = {
    .first_act = Act::idle,
    .update = update_hopper,
    .picture = hopper_picture,
    .hitbox = &EnemyTuning::walker_hitbox,
    .stomped = flatten,
    .flat = Animation::hopper_flat,
    .knocked_out = Animation::hopper_out,
};

}  // namespace sixty::platformer
