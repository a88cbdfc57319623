#include "mover.hpp"

#include "platforms.hpp"

namespace sixty::platformer {

Velocity velocity_toward(const Body& from, int x, int y, int speed) {
    const int across = x - from.x.whole();
    const int down = y - from.y.whole();
    // The longer side plus 3/8 of the shorter is within 7% of the hypotenuse.
    const int length = std::max(std::max(magnitude(across), magnitude(down)) +
                                    std::min(magnitude(across), magnitude(down)) * 3 / 8,
                                1);
    return {static_cast<int>(i64{speed} * across / length),
            static_cast<int>(i64{speed} * down / length)};
}

[[gnu::flatten]] bool walk(World& world, const Mover& mover, Fixed distance) {
    if (!world.has(Feature::slopes))
        return move_across(mover.body, mover.size, distance, world.terrain());
    const bool on_tiles = mover.flight.grounded() && mover.platform == 0;
    return move_along(mover.body, mover.size, distance, on_tiles, world.terrain());
}

[[gnu::noinline]] Tile floor_under(const World& world, const Mover& mover) {
    const Box box = mover.box();
    if (!mover.flight.grounded() || mover.platform != 0 || wrap(box.bottom, tile_size) != 0)
        return Tile::empty;
    for (const int x : {box.centre_x(), box.left, box.right - 1}) {
        const Tile tile = world.tile(tile_at(x), tile_at(box.bottom));
        if (surface_of(tile) != Surface::open) return tile;
    }
    return Tile::empty;
}

Fixed conveyed_distance(const World& world, const Mover& mover) {
    if (!world.has(Feature::special_floors) || !mover.flight.grounded()) return {};
    const Tile floor = floor_under(world, mover);
    const Fixed belt = subpixels(world.tuning.terrain.conveyor_speed);
    if (floor == Tile::conveyor_left) return -belt;
    return floor == Tile::conveyor_right ? belt : Fixed{};
}

// A cell has only one kind. So one that holds a coin, a ladder or the like counts as water if a
// straight line of such cells leads from it to water, upward or sideways.
[[gnu::noinline]] bool is_water_at(const World& world, int x, int y) {
    const auto leads_to_water = [&](int across, int down) {
        int column = tile_at(x);
        for (int row = std::min(tile_at(y), world.map.rows - 1);; column += across, row += down) {
            auto tile = static_cast<Tile>(world.map.kind(column, row));
            if (tile >= Tile::ghost) tile = behaviour_of(world.in_this_light(tile, column, row));
            if (tile == Tile::water) return true;
            if (tile == Tile::empty || fixed_surfaces[index_of(tile)] == Surface::solid)
                return false;
        }
    };
    if (world.map.kind(tile_at(x), std::min(tile_at(y), world.map.rows - 1)) == 0) return false;
    return leads_to_water(0, -1) || leads_to_water(-1, 0) || leads_to_water(1, 0);
}

bool is_submerged(const World& world, const Mover& mover) {
    return world.has(Feature::water) &&
           is_water_at(world, mover.body.x.whole(), mover.box().centre_y());
}

bool walk_at_speed(World& world, const Mover& mover, int speed) {
    return walk(world, mover, subpixels(is_submerged(world, mover) ? speed / 2 : speed));
}

void descend(World& world, const Mover& mover, Fixed distance) {
    if (const Fixed belt = conveyed_distance(world, mover); belt != Fixed{})
        walk(world, mover, belt);
    if (mover.platform != 0) {
        ride_platform(world, mover);
        if (stays_aboard(world, mover)) return;
    }
    const int old_y = mover.body.y.whole();
    fly(mover.body, mover.flight, mover.size, distance, world.terrain());
    if (world.settings.hero_rides_alone == 0) board_platform(world, mover, old_y);
}

void fall(World& world, const Mover& mover) {
    const Tuning& tuning = world.tuning;
    // Water slows only a fall, so that a bounce is no higher there.
    const bool sinking = !mover.flight.going_up() && is_submerged(world, mover);
    descend(world, mover,
            sinking ? mover.flight.advance(tuning.terrain.water_gravity, tuning.terrain.sink_speed)
                    : mover.flight.advance(tuning.enemies.gravity, tuning.enemies.fall_cap));
}

}  // namespace sixty::platformer
