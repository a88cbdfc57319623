// A box that moves through 16 px tiles, one axis at a time. A move probes every tile that the
// leading side would cross or come to touch, so nothing tunnels at any speed. It probes only the
// rows or columns that the box covers, so nothing catches on a seam.
#pragma once

#include <algorithm>
#include <concepts>

#include "sixty/core/base/box.hpp"
#include "sixty/core/kit/fixed.hpp"
#include "sixty/core/kit/tile_ring.hpp"

namespace sixty {

enum class Surface : u8 {
    open,
    solid,
    floor_only,    // A one-way platform.
    ceiling_only,  // A block that is not there until it is hit from below.
    // The rest are solid below a sloping floor. "Up" rises to the right. A slope rises a whole
    // tile, and a ramp takes two tiles to do so. slopes.hpp moves a body along them.
    slope_up,
    slope_down,
    ramp_up_low,
    ramp_up_high,
    ramp_down_high,
    ramp_down_low,
};

constexpr bool is_slope(Surface surface) {
    return surface >= Surface::slope_up;
}

// A Terrain is a callable that returns the surface at a column and row. To save lookups, it may
// also have the members `may_block(box)` and `may_slope(box)`. They return false only if every tile
// that the box overlaps is open, or is no slope.
template <class T>
concept Terrain = std::is_invocable_r_v<Surface, T, int, int>;

struct Size {
    int width = 0;
    int height = 0;
};

struct Body {
    Fixed SIXTY_FIELD(x, "The centre, in px from the left of the level");
    Fixed SIXTY_FIELD(y, "The feet, in px down from the top of the level");

    constexpr Box box(Size size) const {
        const int left = x.whole() - (size.width >> 1);
        return {left, y.whole() - size.height, left + size.width, y.whole()};
    }

    friend bool operator==(const Body&, const Body&) = default;
};

// For tables that are written by hand.
inline constexpr auto body_fields = fields_of<Body>;

namespace detail {

// Returns the y of a sloping tile's floor, at its highest point between the box's sides. A box
// rests on that point, so its corner never cuts into the slope or the flat ground next to it.
[[gnu::noinline]] constexpr int slope_floor(Surface slope, int column, int row, const Box& box) {
    constexpr int last = tile_size - 1;
    const int from_left = std::min(box.right - 1 - column * tile_size, last);
    const int from_right = last - std::max(box.left - column * tile_size, 0);
    const int bottom = (row + 1) * tile_size - 1;
    switch (slope) {
    case Surface::slope_up: return bottom - from_left;
    case Surface::slope_down: return bottom - from_right;
    case Surface::ramp_up_low: return bottom - from_left / 2;
    case Surface::ramp_up_high: return bottom - (tile_size + from_left) / 2;
    case Surface::ramp_down_high: return bottom - (tile_size + from_right) / 2;
    default: return bottom - from_right / 2;
    }
}

constexpr bool may_block(const Box& box, const Terrain auto& terrain) {
    if constexpr (requires { terrain.may_block(box); }) return terrain.may_block(box);
    return true;
}

constexpr bool may_slope(const Box& box, const Terrain auto& terrain) {
    if constexpr (requires { terrain.may_slope(box); }) return terrain.may_slope(box);
    return true;
}

// The searches in this file are kept out of line, so that the quick tests which usually avoid them
// are small enough to be inlined.
[[gnu::noinline]] constexpr bool meets_a_tile(const Box& box, const Terrain auto& terrain,
                                              Surface also) {
    for (int column = tile_at(box.left); column <= tile_at(box.right - 1); ++column) {
        for (int row = tile_at(box.top); row <= tile_at(box.bottom - 1); ++row) {
            const Surface surface = terrain(column, row);
            if (surface == Surface::open) continue;
            if (surface == Surface::solid || surface == also) return true;
            if (is_slope(surface) && box.bottom > slope_floor(surface, column, row, box))
                return true;
        }
    }
    return false;
}

}  // namespace detail

// Returns whether the box overlaps anything solid, or a tile that has the surface `also`.
constexpr bool meets(const Box& box, const Terrain auto& terrain, Surface also = Surface::solid) {
    return detail::may_block(box, terrain) && detail::meets_a_tile(box, terrain, also);
}

namespace detail {

// This is the search of `sweep`, for a move of `reach` whole pixels.
template <class Blocks>
[[gnu::noinline]] constexpr bool stop_at_tile(Fixed& position, int direction, int reach, int edge,
                                              Blocks blocks) {
    for (int gap = wrap(-direction * edge, tile_size); gap <= reach; gap += tile_size) {
        const int line = edge + direction * gap;
        if (blocks(tile_at(direction > 0 ? line : line - 1))) {
            position = pixels(position.whole() + direction * gap);
            return true;
        }
    }
    return false;
}

// Moves `position` by `distance`, stopping at the first tile boundary for which `blocks(tile)` is
// true, where `tile` is the column or row beyond it. `low` and `high` are the body's two sides
// before the move. Returns whether the move was stopped.
template <class Blocks>
constexpr bool sweep(Fixed& position, Fixed distance, int low, int high, Blocks blocks) {
    const int moved = (wrap(position.raw(), 256) + distance.raw()) >> 8;
    if (distance.raw() > 0) {
        if (moved >= wrap(-high, tile_size) && stop_at_tile(position, 1, moved, high, blocks))
            return true;
    } else if (distance.raw() < 0) {
        if (-moved >= wrap(low, tile_size) && stop_at_tile(position, -1, -moved, low, blocks))
            return true;
    }
    position += distance;
    return false;
}

// The body has just fallen from `start`. If it reached a slope's floor on the way, this puts it
// there and returns true.
[[gnu::noinline]] constexpr bool land_on_slope(Body& body, const Box& start,
                                               const Terrain auto& terrain) {
    bool landed = false;
    each_tile_in({start.left, start.bottom, start.right, body.y.whole() + 1},
                 [&](int column, int row) {
                     const Surface surface = terrain(column, row);
                     if (!is_slope(surface)) return;
                     const int floor = slope_floor(surface, column, row, start);
                     if (floor < start.bottom || floor > body.y.whole()) return;
                     body.y = pixels(floor);
                     landed = true;
                 });
    return landed;
}

[[gnu::noinline]] constexpr bool push_to_nearest_gap(Body& body, Size size,
                                                     const Terrain auto& terrain, int reach) {
    const int x = body.x.whole();
    const int y = body.y.whole();
    for (int push = 1; push <= reach; ++push) {
        for (const Body moved : {Body{body.x, pixels(y - push)}, Body{pixels(x - push), body.y},
                                 Body{pixels(x + push), body.y}, Body{body.x, pixels(y + push)}}) {
            if (!meets(moved.box(size), terrain)) {
                body = moved;
                return true;
            }
        }
    }
    return false;
}

}  // namespace detail

// Returns whether a wall stopped the body, which then rests against it. Where there are slopes, use
// `move_along` instead.
constexpr bool move_across(Body& body, Size size, Fixed distance, const Terrain auto& terrain) {
    const Box box = body.box(size);
    return detail::sweep(body.x, distance, box.left, box.right,
                         [&terrain, top = box.top, bottom = box.bottom](int column) {
                             return detail::meets_a_tile(
                                 {column * tile_size, top, column * tile_size + 1, bottom}, terrain,
                                 Surface::solid);
                         });
}

// Returns whether a floor, or for a negative distance a ceiling, stopped the body.
constexpr bool move_down(Body& body, Size size, Fixed distance, const Terrain auto& terrain) {
    const Box box = body.box(size);
    const bool falling = distance > Fixed{};
    const auto blocks = [&terrain, falling, left = box.left, right = box.right](int row) {
        const int line = falling ? row * tile_size : (row + 1) * tile_size - 1;
        return detail::meets_a_tile({left, line, right, line + 1}, terrain,
                                    falling ? Surface::floor_only : Surface::ceiling_only);
    };
    const bool stopped = detail::sweep(body.y, distance, box.top, box.bottom, blocks);
    if (!falling || (stopped && body.y.whole() == box.bottom)) return stopped;
    const Box swept{box.left, box.bottom, box.right, body.y.whole() + 1};
    return (detail::may_slope(swept, terrain) && detail::land_on_slope(body, box, terrain)) ||
           stopped;
}

constexpr bool stands_on_floor(Body body, Size size, const Terrain auto& terrain) {
    const int feet = body.y.whole();
    // The tile under the centre usually settles it.
    if (size.width > 0 && wrap(feet, tile_size) == 0) {
        const Surface under = terrain(tile_at(body.x.whole()), tile_at(feet));
        if (under == Surface::solid || under == Surface::floor_only) return true;
    }
    body.y = pixels(feet);
    return move_down(body, size, subpixels(1), terrain);
}

// Frees a body that a tile has appeared around, or that has grown into one, by the shortest
// straight push of up to `reach` px. Returns whether the body is now clear.
constexpr bool push_out(Body& body, Size size, const Terrain auto& terrain, int reach) {
    return !meets(body.box(size), terrain) ||
           detail::push_to_nearest_gap(body, size, terrain, reach);
}

}  // namespace sixty
