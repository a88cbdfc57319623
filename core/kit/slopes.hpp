// Sideways motion through a terrain that has slopes. Near one, the body moves a pixel at a time and
// steps up or down by a pixel to stay on it, which no slope is too steep for. Its sideways speed
// does not change. A slope's underside and tall side are plain walls.
#pragma once

#include "sixty/core/kit/body.hpp"

namespace sixty {
namespace detail {

constexpr bool has_slope(const Box& box, const Terrain auto& terrain) {
    if (!may_slope(box, terrain)) return false;
    bool found = false;
    each_tile_in(box,
                 [&](int column, int row) { found = found || is_slope(terrain(column, row)); });
    return found;
}

// Returns how many whole pixels a sideways move crosses.
constexpr int steps_of(const Body& body, Fixed distance) {
    return magnitude((wrap(body.x.raw(), 256) + distance.raw()) >> 8);
}

[[gnu::noinline]] constexpr bool step_along(Body& body, Size size, Fixed distance, bool grounded,
                                            const Terrain auto& terrain) {
    const int direction = sign(distance.raw());
    const int steps = steps_of(body, distance);
    const Fixed end = body.x + distance;
    for (int step = 0; step < steps; ++step) {
        Body next{pixels(body.x.whole() + direction), body.y};
        if (meets(next.box(size), terrain)) {
            next.y -= pixels(1);
            if (meets(next.box(size), terrain)) {
                body.x = pixels(body.x.whole());
                return true;
            }
        } else if (Body lower = next; grounded && move_down(lower, size, pixels(1), terrain)) {
            next = lower;
        }
        body = next;
    }
    body.x = end;
    return false;
}

}  // namespace detail

// This is `move_across` for a terrain with slopes. A `grounded` body follows them down as well as
// up, so it does not bounce. Returns whether a wall stopped the body.
constexpr bool move_along(Body& body, Size size, Fixed distance, bool grounded,
                          const Terrain auto& terrain) {
    return detail::has_slope(body.box(size).grown(detail::steps_of(body, distance) + 1), terrain)
               ? detail::step_along(body, size, distance, grounded, terrain)
               : move_across(body, size, distance, terrain);
}

// A box on a slope touches it with one corner. This returns how far below the middle of its feet
// the ground is, so that its picture can be drawn standing there.
constexpr int gap_to_slope(const Body& body, Size size, const Terrain auto& terrain) {
    const Box box = body.box(size);
    if (!detail::has_slope({box.left, box.bottom, box.right, box.bottom + 1}, terrain)) return 0;
    Body middle = body;
    const bool found = move_down(middle, {1, 1}, pixels(size.width / 2 + 1), terrain);
    return found ? middle.y.whole() - box.bottom : 0;
}

}  // namespace sixty
