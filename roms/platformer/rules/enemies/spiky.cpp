// The spiky moves like a walker, but hurts a hero who lands on it.
#include "species.hpp"

namespace sixty::platformer {

constexpr Species spiky = {
    .update =
        [](World& world, Enemy& enemy) {
            roam(world, enemy, enemy.speed_or(world.tuning.enemies.walk_speed));
        },
    .picture = [](const Enemy&) { return Animation::spiky; },
    .hitbox = &EnemyTuning::walker_hitbox,
    .knocked_out = Animation::spiky_out,
};

}  // namespace sixty::platformer
