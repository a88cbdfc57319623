#include "species.hpp"

#include "../platforms.hpp"

namespace sixty::platformer {
namespace {

Size size_of(const World& world, const Enemy& enemy) {
    const int side = is_boss(enemy.kind) ? world.tuning.bosses.size : world.tuning.enemies.size;
    return {side, side};
}

Mover mover_of(const World& world, Enemy& enemy) {
    return {enemy.body, enemy.flight, enemy.platform, size_of(world, enemy)};
}

}  // namespace

const Species& species_of(const Enemy& enemy) {
    static constexpr std::array all = {&walker,  &wary,     &sheller, &spiky,  &hopper, &flyer,
                                       &dweller, &guard,    &spitter, &bogle,  &chafer, &pike,
                                       &snuffer, &gargoyle, &toad,    &moth,   &heron,  &mantis,
                                       &mole,    &walrus,   &raven,   &eclipse};
    return *pick(all, index_of(enemy.kind) - index_of(Object::walker));
}

const ObjectRecord& home_of(const World& world, const Enemy& enemy) {
    static constexpr ObjectRecord blank;
    const ObjectRecord* const home = world.object(enemy.object, enemy.kind);
    return home == nullptr ? blank : *home;
}

void watch_hero(const World& world, Enemy& enemy) {
    if (home_of(world, enemy).properties.as<Gait>().facing == Facing::hero)
        enemy.face(world.hero_x());
}

// This and `fall` run for most enemies on every frame, so every call in them is inlined.
[[gnu::flatten]] bool step_forward(World& world, Enemy& enemy, int speed) {
    return walk_at_speed(world, mover_of(world, enemy), sign(enemy.facing) * speed);
}

bool free_from_tiles(World& world, Enemy& enemy) {
    return push_out(enemy.body, size_of(world, enemy), world.terrain(), tile_size);
}

bool at_ledge(const World& world, const Enemy& enemy) {
    if (!enemy.flight.grounded()) return false;
    const Size size = size_of(world, enemy);
    Body toe{enemy.body.x + pixels(sign(enemy.facing) * (size.width / 2)), pixels(enemy.y() - 1)};
    if (world.object(enemy.platform, Object::platform) != nullptr) {
        const Box deck = Platform(world, enemy.platform).now();
        if (toe.x.whole() >= deck.left && toe.x.whole() < deck.right) return false;
    }
    // On a slope, the ground at its toe may be a pixel higher than its feet, or almost a tile
    // lower.
    return !move_down(toe, {1, size.height}, pixels(tile_size), world.terrain());
}

[[gnu::flatten]] void fall(World& world, Enemy& enemy) {
    fall(world, mover_of(world, enemy));
}

bool leap(World& world, Enemy& enemy, i32 jump) {
    descend(world, mover_of(world, enemy), enemy.flight.advance(world.jump(jump), true));
    return enemy.flight.grounded();
}

void roam(World& world, Enemy& enemy, int speed) {
    if (step_forward(world, enemy, speed)) enemy.turn();
    fall(world, enemy);
}

const Light* light_on(const World& world, const Enemy& enemy, int margin) {
    return world.light_at(enemy.x(), enemy.y() - tile_size / 2, margin);
}

bool notices_hero(const World& world, const Enemy& enemy) {
    return std::max(magnitude(world.hero_x() - enemy.x()), magnitude(world.hero_y() - enemy.y())) <=
           world.tuning.night.sight;
}

void flatten(World& /*world*/, Enemy& enemy) {
    enemy.begin(Act::flat);
}

}  // namespace sixty::platformer
