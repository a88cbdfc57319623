// Moving platforms. Each one's position is a function of the level's clock, so they take no RAM.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

constexpr Box platform_at(const ObjectRecord& platform, u32 time, const PingPong& path) {
    const Box box = box_of(platform);
    const int x = path.x(time);
    const int y = path.y(time);
    return {box.left + x, box.top + y, box.right + x, box.bottom + y};
}

inline Box platform_at(const ObjectRecord& platform, u32 time) {
    return platform_at(platform, time, platform.properties.as<PingPong>());
}

// Calls `visit(number, platform)` for each platform whose path overlaps the x range `from` to `to`.
// `number` is its object number, counting from 1.
template <class Visit>
void each_platform_near(const LevelMap& map, int from, int to, Visit visit) {
    each_object_between(
        map.objects, from - PingPong::longest - screen_width, to + PingPong::longest,
        [&](usize index, const ObjectRecord& object) {
            if (class_of(object) != Object::platform) return;
            const int dx = object.properties.as<PingPong>().dx;
            const Box box = box_of(object);
            if (box.left + std::min(dx, 0) < to && box.right + std::max(dx, 0) > from)
                visit(index + 1, object);
        });
}

// Moves the hero as far as the platform under her has just moved.
void carry_hero(World& world);
// Returns whether the hero is still standing on her platform, and clears `hero.platform` if not.
bool stays_aboard(World& world);
// Lands the hero on any platform whose top her feet have passed since they were at `old_y`.
void board_platform(World& world, int old_y);

}  // namespace sixty::platformer
