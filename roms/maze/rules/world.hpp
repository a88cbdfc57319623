// A World bundles references to the RAM, tuning and maze that the rules use during one frame. It
// has no state of its own.
#pragma once

#include "memory.hpp"
#include "tuning.hpp"

namespace sixty::maze {

// `GameMemory` is Memory for code that updates the game, and const Memory for code that only reads
// it.
template <class GameMemory>
struct WorldOf {
    // After the last level, the mazes repeat while the last level's settings stay in force.
    WorldOf(const Rules& game_rules, GameMemory& game_memory)
        : rules(game_rules),
          tuning(rules.tuning<Tuning>()),
          memory(game_memory),
          round(memory.round),
          settings(rules.level(memory.level - 1U).settings.template as<LevelSettings>()),
          maze(rules.level((memory.level - 1U) % rules.levels.size())),
          layout(Layout::of(rules.map(maze))) {}

    // Converts a percentage of full speed to 1/256 px a frame.
    int speed(int percent) const { return tuning.full_speed * percent / 100; }

    // Scales a dot count from a maze of `standard_dots` to this one. A positive count never rounds
    // to 0.
    int scaled(int dots) const {
        return std::max((dots * layout.dots + tuning.standard_dots / 2) / tuning.standard_dots,
                        dots > 0 ? 1 : 0);
    }

    GridCell hero_cell() const { return round.hero.mover.cell(); }
    bool scattering() const { return round.phase % 2 == 0; }
    void play(Sound sound) const { memory.system.play_effect(sound); }

    const Rules& rules;
    const Tuning& tuning;
    GameMemory& memory;
    decltype((memory.round)) round;
    const LevelSettings& settings;
    const LevelRecord& maze;
    const Layout& layout;
};

using World = WorldOf<Memory>;
using ConstWorld = WorldOf<const Memory>;

}  // namespace sixty::maze
