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
    world.state.changed.change(world.map, column, row);
}

void toss_coin(World& world, const Body& from) {
    add_coin(world);
    spawn_particle(world, Particle::Kind::coin, from);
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
    if (row < world.top_row() || (tile != Tile::brick && !holds_item(tile))) return;

    if (tile == Tile::brick && world.memory.power != Power::small) {
        change(world, column, row);
        add_points(world, world.tuning.score.brick_points);
        spawn_particle(world, Particle::Kind::debris, foot_of_cell(column, row));
        world.play(Sound::shatter);
    } else {
        spawn_particle(world, Particle::Kind::bump, foot_of_cell(column, row), kind);
    }
    if (tile != Tile::brick) {
        change(world, column, row);
        give_contents(world, tile, column, row);
    }

    // The bump knocks out any enemy on top of the block, and collects any coin there.
    knock_out_those_on(world, box_of_tile(column, row));
    free_enemies_from_tiles(world);
    if (row > world.top_row() && world.tile(column, row - 1) == Tile::coin) {
        change(world, column, row - 1);
        toss_coin(world, foot_of_cell(column, row - 1));
    }
}

[[gnu::noinline]] void try_key(World& world) {
    LevelState& state = world.state;
    if (!state.changed.change_group(world.map, world.hero_box().grown(1), Tile::door)) return;
    --state.keys;
    ++state.doors;
    const Body& body = world.hero.body;
    spawn_particle(world, Particle::Kind::puff,
                   {body.x + pixels(sign(world.hero.runner.facing) * tile_size), body.y});
    world.play(Sound::door);
}

void crack(World& world, int column, int row) {
    if (!world.may_have(Trait::special_floor, column, row) ||
        world.tile(column, row) != Tile::crumbling || is_cracked(world.state, column, row))
        return;
    Crack* const slot = find_by(world.state.cracks, &Crack::frames_left, u16{0});
    if (slot == nullptr) return;
    *slot = {static_cast<u16>(column), static_cast<u16>(row),
             static_cast<u16>(world.tuning.terrain.crumble_frames)};
}

// The blocks wait until the hero is clear of their places, so that none comes back round her.
[[gnu::cold, gnu::noinline]] void regrow(World& world) {
    bool in_the_way = false;
    each_tile_in(world.hero_box(), [&](int column, int row) {
        in_the_way = in_the_way || world.map.kind(column, row) == index_of(Tile::crumbling);
    });
    if (in_the_way) return;
    world.state.regrow_frames = 0;
    world.state.changed.restore(world.map, Tile::crumbling);
    free_enemies_from_tiles(world);
}

// Returns whether spikes have pricked her.
[[gnu::noinline]] bool touch_coins_and_spikes(World& world) {
    const Box box = world.hero_box();
    bool pricked = false;
    for (int column = tile_at(box.left); column <= tile_at(box.right - 1); ++column) {
        for (int row = std::max(tile_at(box.top), world.top_row()); row <= tile_at(box.bottom - 1);
             ++row) {
            if (!world.may_have(Trait::acts_on_touch, column, row)) continue;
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
    return pricked;
}

[[gnu::cold, gnu::noinline]] void crumble(World& world, Crack& cracked) {
    change(world, cracked.column, cracked.row);
    spawn_particle(world, Particle::Kind::puff, foot_of_cell(cracked.column, cracked.row));
    world.play(Sound::crumble);
    world.state.regrow_frames = static_cast<u16>(world.tuning.terrain.regrow_frames);
    cracked = {};
}

}  // namespace

void crumble_blocks(World& world) {
    LevelState& state = world.state;
    if (!world.has(Feature::special_floors)) return;
    if (state.regrow_frames == 1) regrow(world);
    if (state.regrow_frames > 1) --state.regrow_frames;
    for (Crack& cracked : state.cracks) {
        if (cracked.frames_left > 0 && --cracked.frames_left == 0) crumble(world, cracked);
    }
    const Box box = world.hero_box();
    if (world.hero.flight.grounded() && wrap(box.bottom, tile_size) == 0) {
        each_tile_in({box.left, box.bottom, box.right, box.bottom + 1}, [&](int column, int row) {
            crack(world, column, std::max(row, world.top_row()));
        });
    }
}

[[gnu::cold, gnu::noinline]] void hit_ceiling(World& world) {
    const Box box = world.hero_box();
    const int row = tile_at(box.top - 1);
    // If two tiles are above the hero's head, the one above her centre is hit.
    for (const int x : {world.hero_x(), box.left, box.right - 1}) {
        const Surface surface = surface_of(world.tile(tile_at(x), row));
        if (surface == Surface::solid || surface == Surface::ceiling_only)
            return hit_block(world, tile_at(x), row);
    }
}

void touch_tiles(World& world) {
    const bool pricked =
        world.may_have(Trait::acts_on_touch, world.hero_box()) && touch_coins_and_spikes(world);
    if (world.state.keys > 0) try_key(world);
    if (pricked) hurt_hero(world);
}

bool stands_on_spring(const World& world) {
    const Box box = world.hero_box();
    const int row = tile_at(box.bottom);
    const auto is_spring = [&](int x) {
        return world.may_have(Trait::springs, tile_at(x), row) &&
               world.tile(tile_at(x), row) == Tile::spring;
    };
    return world.hero.flight.grounded() && box.bottom == row * tile_size &&
           (is_spring(box.left) || is_spring(box.right - 1));
}

}  // namespace sixty::platformer
