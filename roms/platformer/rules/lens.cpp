#include "lens.hpp"

#include "enemies/enemies.hpp"
#include "health.hpp"
#include "platforms.hpp"
#include "things.hpp"

namespace sixty::platformer {
namespace {

// The tiles one pixel beyond each side of the hero.
void outline_probes(const World& world, std::vector<Outline>& outlines) {
    const auto probe = [&](const Box& strip, Surface also) {
        for (int column = tile_at(strip.left); column <= tile_at(strip.right - 1); ++column) {
            for (int row = tile_at(strip.top); row <= tile_at(strip.bottom - 1); ++row) {
                const Box tile = box_of_tile(column, row);
                outlines.push_back({tile, meets(tile, world.terrain(), also)
                                              ? Outline::Kind::blocked_probe
                                              : Outline::Kind::open_probe});
            }
        }
    };
    const auto [left, top, right, bottom] = world.hero.body.box(world.hero_size());
    probe({left - 1, top, left, bottom}, Surface::solid);
    probe({right, top, right + 1, bottom}, Surface::solid);
    probe({left, top - 1, right, top}, Surface::ceiling_only);
    probe({left, bottom, right, bottom + 1}, Surface::floor_only);
}

}  // namespace

Whereabouts locate(const Rules& rules, const Ram& ram) {
    const auto& memory = ram.as<Memory>();
    if (!shows_level(memory.mode)) return {};
    const Body& feet = memory.stage.hero.body;
    return {
        .level = static_cast<int>(std::min<usize>(memory.level - 1U, rules.levels.size() - 1)) + 1,
        .x = feet.x.whole(),
        .y = feet.y.whole() - tile_size / 2,
        .camera_x = memory.stage.camera_x,
        .dying = memory.mode == Mode::dying};
}

std::vector<Outline> outline(const Rules& rules, const Ram& ram) {
    // A copy, so that the rules' own functions can give the boxes.
    Memory memory = ram.as<Memory>();
    const World world(rules, memory);
    const Stage& stage = world.stage;
    std::vector<Outline> outlines;
    if (!shows_level(memory.mode)) return outlines;

    outline_probes(world, outlines);
    outlines.push_back({hero_hitbox(world), Outline::Kind::hero});
    for (const Enemy& enemy : stage.enemies) {
        if (is_tangible(enemy))
            outlines.push_back({hitbox_of(world, enemy), Outline::Kind::danger});
    }
    for (const View<Thing> slots :
         {View<Thing>(stage.items), View<Thing>(stage.sparks), View<Thing>(stage.shots)}) {
        for (const Thing& thing : slots) {
            if (thing.kind == Thing::Kind::none) continue;
            outlines.push_back({hitbox_of(world, thing), thing.kind == Thing::Kind::gloom
                                                             ? Outline::Kind::danger
                                                             : Outline::Kind::other});
        }
    }
    each_platform_near(world.map, stage.camera_x, stage.camera_x + screen_width,
                       [&](usize, const ObjectRecord& platform) {
                           outlines.push_back({platform_at(platform, stage.clock)});
                       });
    return outlines;
}

}  // namespace sixty::platformer
