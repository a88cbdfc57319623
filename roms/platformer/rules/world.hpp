// What the rules have in hand during one frame of a level.
#pragma once

#include "sixty/roms/platformer/rules/memory.hpp"
#include "sixty/roms/platformer/rules/schema.hpp"
#include "sixty/roms/platformer/rules/tuning.hpp"

namespace sixty::platformer {

struct World {
    World(const Rules& game_rules, Memory& game_memory)
        : rules(game_rules),
          tuning(rules.tuning<Tuning>()),
          memory(game_memory),
          level(rules.level(memory.level - 1U)),
          map(rules.map(level)) {}

    Jump hero_jump() const {
        return {rules, memory.system.start_jump != 0 ? memory.system.start_jump - 1U : level.jump};
    }

    // The level's ends are walls, and its top row goes on upward for ever.
    auto terrain() const {
        return [this](int column, int row) {
            if (column < 0 || column >= map.columns) return Surface::solid;
            const auto tile = static_cast<Tile>(memory.map.kind(column, std::max(row, 0)));
            return tile == Tile::solid ? Surface::solid : Surface::open;
        };
    }

    const Rules& rules;
    const Tuning& tuning;
    Memory& memory;
    const LevelRecord& level;
    LevelMap map;
};

}  // namespace sixty::platformer
