#include "lab_hooks.hpp"

#include "enemies/enemies.hpp"
#include "health.hpp"
#include "platforms.hpp"
#include "things.hpp"

namespace sixty::platformer {
namespace {

// Adds a probe box for each tile that lies one pixel beyond a side of the hero.
void add_probes(const World& world, std::vector<Hitbox>& boxes) {
    const auto probe = [&](const Box& strip, Surface also) {
        each_tile_in(strip, [&](int column, int row) {
            const Box tile = box_of_tile(column, row);
            boxes.push_back({tile, meets(tile, world.terrain(), also) ? Hitbox::Kind::blocked_probe
                                                                      : Hitbox::Kind::open_probe});
        });
    };
    const auto [left, top, right, bottom] = world.hero_box();
    probe({left - 1, top, left, bottom}, Surface::solid);
    probe({right, top, right + 1, bottom}, Surface::solid);
    probe({left, top - 1, right, top}, Surface::ceiling_only);
    probe({left, bottom, right, bottom + 1}, Surface::floor_only);
}

}  // namespace

HeroLocation locate(const Rules& rules, const Memory& memory) {
    if (!shows_level(memory.mode)) return {};
    const Body& feet = memory.state.hero.body;
    return {
        .level = static_cast<int>(std::min<usize>(memory.level - 1U, rules.levels.size() - 1)) + 1,
        .x = feet.x.whole(),
        .y = feet.y.whole() - tile_size / 2,
        .camera_x = memory.state.camera_x,
        .dying = memory.mode == Mode::dying,
        .camera_y = memory.state.camera.y};
}

std::vector<Hitbox> list_hitboxes(const Rules& rules, const Memory& shown) {
    // RAM is copied because the rules' hitbox functions take a World, which needs mutable memory.
    Memory memory = shown;
    const World world(rules, memory);
    const LevelState& state = world.state;
    std::vector<Hitbox> boxes;
    if (!shows_level(memory.mode)) return boxes;

    add_probes(world, boxes);
    boxes.push_back({hero_hitbox(world), Hitbox::Kind::hero});
    for (const Enemy& enemy : state.enemies) {
        if (is_tangible(enemy)) boxes.push_back({hitbox_of(world, enemy), Hitbox::Kind::danger});
    }
    for (const View<Thing> slots :
         {View<Thing>(state.items), View<Thing>(state.sparks), View<Thing>(state.shots)}) {
        for (const Thing& thing : slots) {
            if (thing.kind == Thing::Kind::none) continue;
            boxes.push_back({hitbox_of(world, thing), thing.kind == Thing::Kind::gloom
                                                          ? Hitbox::Kind::danger
                                                          : Hitbox::Kind::other});
        }
    }
    each_platform_near(world, world.camera().view(),
                       [&](const Platform& platform) { boxes.push_back({platform.now()}); });
    return boxes;
}

}  // namespace sixty::platformer
