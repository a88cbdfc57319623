#include "species.hpp"

namespace sixty::platformer {
namespace {

Size size_of(const World& world, const Enemy& enemy) {
    const int side = is_boss(enemy.kind) ? world.tuning.bosses.size : world.tuning.enemies.size;
    return {side, side};
}

}  // namespace

const Species& species_of(const Enemy& enemy) {
    static constexpr std::array all = {&walker, &wary,    &sheller, &spiky, &hopper,
                                       &flyer,  &dweller, &guard,   &toad,  &moth};
    return *pick(all, index_of(enemy.kind) - index_of(Object::walker));
}

const ObjectRecord& home_of(const World& world, const Enemy& enemy) {
    static constexpr ObjectRecord blank;
    const ObjectRecord* const home = world.object(enemy.object, enemy.kind);
    return home == nullptr ? blank : *home;
}

bool step_forward(World& world, Enemy& enemy, int speed) {
    return move_across(enemy.body, size_of(world, enemy), subpixels(sign(enemy.facing) * speed),
                       world.terrain());
}

void free_from_tiles(World& world, Enemy& enemy) {
    push_out(enemy.body, size_of(world, enemy), world.terrain(), tile_size);
}

bool at_ledge(const World& world, const Enemy& enemy) {
    const Size size = size_of(world, enemy);
    const Body toe{enemy.body.x + pixels(sign(enemy.facing) * (size.width / 2)), enemy.body.y};
    return enemy.flight.grounded() && !stands_on_floor(toe, {1, size.height}, world.terrain());
}

void fall(World& world, Enemy& enemy) {
    const Fixed distance =
        enemy.flight.advance(world.tuning.enemies.gravity, world.tuning.enemies.fall_cap);
    fly(enemy.body, enemy.flight, size_of(world, enemy), distance, world.terrain());
}

bool leap(World& world, Enemy& enemy, i32 jump) {
    fly(enemy.body, enemy.flight, size_of(world, enemy),
        enemy.flight.advance(world.jump(jump), true), world.terrain());
    return enemy.flight.grounded();
}

void roam(World& world, Enemy& enemy, int speed) {
    if (step_forward(world, enemy, speed)) enemy.turn();
    fall(world, enemy);
}

void flatten(World& /*world*/, Enemy& enemy) {
    enemy.begin(Act::flat);
}

}  // namespace sixty::platformer
