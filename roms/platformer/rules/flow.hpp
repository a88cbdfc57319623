// The game's top-level state machine: title, demo, levels, deaths, game over and the ending.
#pragma once

#include "world.hpp"

namespace sixty::platformer {

void start(const Rules& rules, Memory& memory);
void update(const Rules& rules, Memory& memory);

// Returns the highest level that the title screen offers, counting from 1.
inline int furthest_level(const Rules& rules, const Memory& memory) {
    return static_cast<int>(
        std::clamp<usize>(memory.records.furthest_level, 1, rules.levels.size()));
}

}  // namespace sixty::platformer
