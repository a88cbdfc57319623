// A body seen from above, which walks in eight directions and faces one of four.
#pragma once

#include "sixty/core/console/lab_hooks.hpp"
#include "sixty/core/kit/map_queries.hpp"
#include "sixty/core/kit/random.hpp"
#include "sixty/core/kit/sprite_list.hpp"

namespace sixty {

struct Walker {
    enum class Facing : u8 { down, up, right, left };

    Body SIXTY_INLINE_FIELDS(body);
    u16 SIXTY_FIELD(stride, "Frames walked since it last stood still");
    Facing SIXTY_FIELD(facing, "Which way it looks");
    u8 SIXTY_FIELD(blocked, "1 if a wall stopped its last step");

    constexpr int across() const {
        return (facing == Facing::right ? 1 : 0) - (facing == Facing::left ? 1 : 0);
    }
    constexpr int down() const {
        return (facing == Facing::down ? 1 : 0) - (facing == Facing::up ? 1 : 0);
    }

    // Returns the place that is so many pixels in front of it.
    constexpr Body ahead(int distance) const {
        return {body.x + pixels(across() * distance), body.y + pixels(down() * distance)};
    }

    // Returns whether the other's feet are within that many pixels, on both axes.
    constexpr bool is_near(const Walker& other, int distance) const {
        return magnitude(other.body.x.whole() - body.x.whole()) <= distance &&
               magnitude(other.body.y.whole() - body.y.whole()) <= distance;
    }

    // Takes one step. Only the signs of `to_right` and `to_bottom` matter, and `speed` is in 1/256
    // px. A diagonal step is as long as a straight one. A straight step that just catches a corner
    // slips round it, so that a doorway is easy to enter.
    constexpr void walk(Size size, int to_right, int to_bottom, int speed,
                        const Terrain auto& terrain) {
        const int x = sign(to_right);
        const int y = sign(to_bottom);
        stride = x == 0 && y == 0 ? 0 : static_cast<u16>(stride + 1);
        face(x, y);
        // 181/256 is one over the square root of two.
        const Fixed step = subpixels(x != 0 && y != 0 ? speed * 181 / 256 : speed);
        const bool wall_across = move_across(body, size, step * x, terrain);
        const bool wall_down = move_down(body, size, step * y, terrain);
        blocked = wall_across || wall_down ? 1 : 0;
        if (blocked != 0 && (x == 0 || y == 0)) slip_round_corner(size, terrain);
    }

    constexpr void walk(Size size, Pad held, int speed, const Terrain auto& terrain) {
        walk(size, held.horizontal(), held.vertical(), speed, terrain);
    }

    constexpr void chase(Size size, const Walker& target, int speed, const Terrain auto& terrain) {
        walk(size, target.body.x.whole() - body.x.whole(), target.body.y.whole() - body.y.whole(),
             speed, terrain);
    }

    // Walks on, and picks a new direction at a wall or about once a second.
    constexpr void wander(Size size, Random& random, int speed, const Terrain auto& terrain) {
        if (blocked != 0 || random.one_in(frames_per_second))
            facing = static_cast<Facing>(random.below(4));
        walk(size, across(), down(), speed, terrain);
    }

    // Returns a camera that keeps it in the middle of the screen below a status bar, as far as the
    // map's edges allow.
    constexpr Camera camera(const LevelMap& map, int bar_height) const {
        Box bounds = box_of(map);
        bounds.top -= bar_height;
        return Camera::centred_on(body.x.whole(), body.y.whole() - (bar_height + tile_size) / 2)
            .within(bounds);
    }

    // This is the lab's `locate` hook, for a hero with that camera on the starting level.
    HeroLocation location(const Rules& rules, const System& system, int bar_height) const {
        const Camera view = camera(starting_map(rules, system), bar_height);
        return {
            .level = std::clamp<int>(system.start_level, 1, static_cast<int>(rules.levels.size())),
            .x = body.x.whole(),
            .y = body.y.whole() - tile_size / 2,
            .camera_x = view.x,
            .camera_y = view.y};
    }

    // A picture faces right, and is mirrored to face left.
    constexpr SpriteStyle style() const { return {.mirrored = facing == Facing::left}; }

    // Adds one of three animations that follow each other in their enum: facing down, which is
    // `first`, facing up, and facing right.
    template <class Animation>
    void draw(SpriteList& sprites, Animation first, u32 time, int distance_ahead = 0) const {
        const usize offset = std::min(index_of(facing), index_of(Facing::right));
        sprites.add(static_cast<Animation>(index_of(first) + offset), time, ahead(distance_ahead),
                    style());
    }

private:
    // On a diagonal it keeps facing the way that it did, if that is one of the two.
    constexpr void face(int x, int y) {
        if (x * across() + y * down() > 0) return;
        if (y != 0) facing = y > 0 ? Facing::down : Facing::up;
        if (x != 0) facing = x > 0 ? Facing::right : Facing::left;
    }

    constexpr void slip_round_corner(Size size, const Terrain auto& terrain) {
        constexpr int widest_catch = 6;
        for (int shift = 1; shift <= widest_catch; ++shift) {
            for (const int side : {-1, 1}) {
                const int x = side * down();
                const int y = side * across();
                if (meets(ahead(1).box(size).moved(x * shift, y * shift), terrain)) continue;
                move_across(body, size, pixels(x), terrain);
                move_down(body, size, pixels(y), terrain);
                return;
            }
        }
    }
};

}  // namespace sixty
