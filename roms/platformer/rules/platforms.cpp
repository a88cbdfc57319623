#include "platforms.hpp"

namespace sixty::platformer {
namespace {

bool is_over(const World& world, const Box& platform) {
    const Box box = world.hero.body.box(world.hero_size());
    return box.left < platform.right && platform.left < box.right;
}

// Moves the hero vertically to put her feet at `y`. Returns false if she did not get there, as when
// a floor or ceiling is in the way.
bool move_feet_to(World& world, int y) {
    Body& body = world.hero.body;
    move_down(body, world.hero_size(),
              pixels(std::clamp(y - world.hero_y(), -screen_height, screen_height)),
              world.terrain());
    body.y = pixels(world.hero_y());
    return world.hero_y() == y;
}

}  // namespace

void carry_hero(World& world) {
    const ObjectRecord* const platform = world.object(world.hero.platform, Object::platform);
    if (platform == nullptr) return;
    const Box now = platform_at(*platform, world.state.clock);
    const Box before = platform_at(*platform, world.state.clock - 1);
    move_across(world.hero.body, world.hero_size(), pixels(now.left - before.left),
                world.terrain());
    if (!move_feet_to(world, now.top)) world.hero.platform = 0;
}

bool stays_aboard(World& world) {
    const ObjectRecord* const platform = world.object(world.hero.platform, Object::platform);
    if (platform == nullptr || !world.hero.flight.grounded() ||
        !is_over(world, platform_at(*platform, world.state.clock))) {
        world.hero.platform = 0;
    }
    return world.hero.platform != 0;
}

void board_platform(World& world, int old_y) {
    if (world.hero.flight.going_up()) return;
    each_platform_near(
        world.map, world.hero_x() - tile_size, world.hero_x() + tile_size,
        [&](usize number, const ObjectRecord& platform) {
            const Box now = platform_at(platform, world.state.clock);
            if (world.hero_y() < now.top || !is_over(world, now)) return;
            if (old_y > std::max(now.top, platform_at(platform, world.state.clock - 1).top) ||
                !move_feet_to(world, now.top))
                return;
            world.hero.flight.land();
            world.hero.platform = static_cast<u16>(number);
        });
}

}  // namespace sixty::platformer
