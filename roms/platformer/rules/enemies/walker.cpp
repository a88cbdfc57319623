// The walker goes straight on until a wall or another enemy turns it. It falls off ledges.
#include "species.hpp"

namespace sixty::platformer {

constexpr Species walker = {
    .update =
        [](World& world, Enemy& enemy) {
            roam(world, enemy, enemy.speed_or(world.tuning.enemies.walk_speed));
        },
    .picture = [](const Enemy&) { return Animation::walker; },
    .hitbox = &EnemyTuning::walker_hitbox,
    .stomped = flatten,
    .flat = Animation::walker_flat,
    .knocked_out = Animation::walker_out,
};

}  // namespace sixty::platformer
