// The flyer moves back and forth along its map object's path, ignoring tiles.
#include "species.hpp"

namespace sixty::platformer {
namespace {

void update_flyer(World& world, Enemy& enemy) {
    const ObjectRecord* const home = world.object(enemy.object, Object::flyer);
    if (home == nullptr) return;
    const auto& path = home->properties.as<PingPong>();
    const u32 time = world.state.clock;
    enemy.body = {feet_of(*home).x + pixels(path.x(time)), feet_of(*home).y + pixels(path.y(time))};
    if (path.dx == 0) {
        enemy.face(world.hero_x());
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
