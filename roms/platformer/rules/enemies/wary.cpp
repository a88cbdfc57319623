// The wary enemy moves like a walker, but pauses at a ledge and turns back.
#include "species.hpp"

namespace sixty::platformer {
namespace {

void update_wary(World& world, Enemy& enemy) {
    const EnemyTuning& tuning = world.tuning.enemies;
    if (enemy.act == Act::idle) {
        fall(world, enemy);
        if (enemy.after(tuning.peer_frames, Act::walking)) enemy.turn();
    } else if (at_ledge(world, enemy)) {
        enemy.begin(Act::idle);
    } else {
        roam(world, enemy, enemy.speed_or(tuning.walk_speed));
    }
}

}  // namespace

constexpr Species wary = {
    .update = update_wary,
    .picture =
        [](const Enemy& enemy) {
            return enemy.act == Act::idle ? Animation::wary_peer : Animation::wary;
        },
    .hitbox = &EnemyTuning::walker_hitbox,
    .stomped = flatten,
    .flat = Animation::wary_flat,
    .knocked_out = Animation::wary_out,
};

}  // namespace sixty::platformer
