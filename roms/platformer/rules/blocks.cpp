#include "blocks.hpp"

#include "enemies/enemies.hpp"
#include "health.hpp"
#include "rewards.hpp"
#include "things.hpp"

namespace sixty::platformer {
namespace {

Body foot_of_cell(int column, int row) {
    return {pixels(column * tile_size + tile_size / 2), pixels((row + 1) * tile_size)};
}

void change(World& world, int column, int row) {
    Changes::change(world.state.changed, world.state.map, world.map, column, row);
}

void toss_coin(World& world, const Body& from) {
    add_coin(world);
    show(world, Particle::Kind::coin, from);
}

void give_contents(World& world, Tile block, int column, int row) {
    const Body inside = foot_of_cell(column, row);
    switch (block) {
    case Tile::power_block:
        sprout_item(world,
                    world.memory.power == Power::small ? Thing::Kind::honey : Thing::Kind::lantern,
                    inside);
        break;
    case Tile::star_block: sprout_item(world, Thing::Kind::firefly, inside); break;
    case Tile::life_block:
    case Tile::hidden_life_block: sprout_item(world, Thing::Kind::heart, inside); break;
    default: toss_coin(world, foot_of_cell(column, row - 1)); break;
    }
}

void hit_block(World& world, int column, int row) {
    const Tile tile = world.tile(column, row);
    const auto kind = static_cast<u8>(tile);
    world.play(Sound::bump);
    if (row < 0 || changed_kind(kind) == kind) return;

    if (tile == Tile::brick && world.memory.power != Power::small) {
        change(world, column, row);
        add_points(world, world.tuning.score.brick_points);
        show(world, Particle::Kind::debris, foot_of_cell(column, row));
        world.play(Sound::shatter);
    } else {
        show(world, Particle::Kind::bump, foot_of_cell(column, row), kind);
    }
    if (tile != Tile::brick) {
        change(world, column, row);
        give_contents(world, tile, column, row);
    }

    // The bump knocks out any enemy on top of the block, and collects any coin there.
    knock_out_those_on(world, box_of_tile(column, row));
    free_enemies_from_tiles(world);
    if (row > 0 && world.tile(column, row - 1) == Tile::coin) {
        change(world, column, row - 1);
        toss_coin(world, foot_of_cell(column, row - 1));
    }
}

}  // namespace

void hit_ceiling(World& world) {
    const Box box = world.hero.body.box(world.hero_size());
    const int row = tile_at(box.top - 1);
    // If two tiles are above the hero's head, the one above her centre is hit.
    for (const int x : {world.hero_x(), box.left, box.right - 1}) {
        const Surface surface = surface_of(world.tile(tile_at(x), row));
        if (surface == Surface::solid || surface == Surface::ceiling_only)
            return hit_block(world, tile_at(x), row);
    }
}

void touch_tiles(World& world) {
    const Box box = world.hero.body.box(world.hero_size());
    bool pricked = false;
    for (int column = tile_at(box.left); column <= tile_at(box.right - 1); ++column) {
        for (int row = std::max(tile_at(box.top), 0); row <= tile_at(box.bottom - 1); ++row) {
            const Tile tile = world.tile(column, row);
            if (tile == Tile::coin) {
                change(world, column, row);
                add_coin(world);
            }
            pricked =
                pricked || (tile == Tile::spikes &&
                            box.bottom > (row + 1) * tile_size - world.tuning.hero.spike_height);
        }
    }
    if (pricked) hurt_hero(world);
}

bool stands_on_spring(const World& world) {
    const Box box = world.hero.body.box(world.hero_size());
    const int row = tile_at(box.bottom);
    return world.hero.flight.grounded() && box.bottom == row * tile_size &&
           (world.tile(tile_at(box.left), row) == Tile::spring ||
            world.tile(tile_at(box.right - 1), row) == Tile::spring);
}

}  // namespace sixty::platformer
