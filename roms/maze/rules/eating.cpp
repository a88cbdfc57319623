#include "eating.hpp"

#include "ghosts.hpp"
#include "pen.hpp"

namespace sixty::maze {
namespace {

// The score is capped at what the display's seven digits can show.
constexpr u64 most_points = 9'999'999;

void swallow_dot(World& world, int stall_frames) {
    Memory& memory = world.memory;
    Round& round = world.round;
    memory.map[number_of(world.hero_cell())] = Tile::empty;
    memory.dots_left = saturate<u16>(memory.dots_left - 1);
    round.hero.stall_frames = static_cast<u8>(stall_frames);
    count_dot_for_pen(world);
    for (const int dots : world.tuning.bonus_dots) {
        if (world.layout.dots - memory.dots_left != world.scaled(dots)) continue;
        // The clock stands in for a random number, since the frame on which this dot is eaten
        // varies.
        round.bonus_frames = static_cast<u16>(world.tuning.bonus_frames +
                                              round.clock % (world.tuning.bonus_spread_frames + 1));
    }
}

void swallow_ghost(World& world) {
    Round& round = world.round;
    Ghost& ghost = pick(round.ghosts, round.eaten_ghost);
    ghost.state =
        ghost.state == Ghost::State::roaming ? Ghost::State::eyes : Ghost::State::entering;
    ghost.frightened = 0;
    round.ghost_chain = saturate<u8>(round.ghost_chain + 1);
    round.freeze_frames = static_cast<u8>(world.tuning.ghost_freeze_frames);
}

struct FoodRule {
    int (*points)(const World&);
    Sound sound;
    void (*effect)(World&);
};

// This table is indexed by Food.
constexpr std::array<FoodRule, 4> food_rules = {{
    {[](const World& world) { return world.tuning.dot_points; }, Sound::dot_a,
     [](World& world) { swallow_dot(world, world.tuning.dot_stall_frames); }},
    {[](const World& world) { return world.tuning.power_points; }, Sound::power,
     [](World& world) {
         swallow_dot(world, world.tuning.power_stall_frames);
         frighten_ghosts(world);
     }},
    {[](const World& world) { return world.tuning.bonus_points[world.settings.bonus]; },
     Sound::bonus,
     [](World& world) {
         world.round.bonus_frames = 0;
         world.round.bonus_score_frames = static_cast<u8>(world.tuning.bonus_score_frames);
     }},
    {[](const World& world) { return pick(world.tuning.ghost_points, world.round.ghost_chain); },
     Sound::ghost, swallow_ghost},
}};

void add_points(World& world, int points) {
    Memory& memory = world.memory;
    const u32 before = memory.score;
    const u32 threshold = world.tuning.extra_life_points;
    memory.score = static_cast<u32>(std::min(u64{before} + points, most_points));
    if (memory.in_demo == 0) memory.high_score = std::max(memory.high_score, memory.score);
    if (before < threshold && memory.score >= threshold) {
        memory.lives = saturate<u8>(i64{memory.lives} + 1);
        world.play(Sound::extra_life);
    }
}

}  // namespace

void eat(World& world, Food food) {
    const FoodRule& rule = food_rules[index_of(food)];
    add_points(world, rule.points(world));
    world.play(food == Food::dot && world.memory.dots_left % 2 != 0 ? Sound::dot_b : rule.sound);
    rule.effect(world);
}

}  // namespace sixty::maze
