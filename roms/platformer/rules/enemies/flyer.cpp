// The flyer moves back and forth along its map object's path, ignoring tiles.
#include "species.hpp"

namespace sixty::platformer {
namespace {

void update_flyer(World& world, Enemy& enemy) {
    const ObjectRecord* const home = world.object(enemy.object, Object::flyer);
    if (home == nullptr) return;
    PingPong path = home->properties.as<FlyerRoute>().swing;
    // A speed is its average along the longer axis, and takes the place of the period.
    if (enemy.pace != 0)
        path.period = std::clamp(
            2 * 256 * std::max(magnitude(path.dx), magnitude(path.dy)) / enemy.pace, 30, 3600);
    const u32 time = world.state.clock;
    enemy.body = {body_at(*home).x + pixels(path.x(time)), body_at(*home).y + pixels(path.y(time))};
    if (path.dx == 0 || home->properties.as<Gait>().facing != Facing::hero) {
        watch_hero(world, enemy);
    } else {
        enemy.facing = static_cast<i8>(path.outbound(time) ? sign(path.dx) : -sign(path.dx));
    }
}

}  // namespace

constexpr Species flyer = {
    .first_act = Act::hovering,
    .update = update_flyer,
    .picture = [](const Enemy&) { return Animation::flyer; },
    .hitbox = &EnemyTuning::walker_hitbox,
    .stomped = flatten,
    .flat = Animation::flyer_flat,
    .knocked_out = Animation::flyer_out,
};

}  // namespace sixty::platformer
