// The game's top-level state machine: title, demo, rounds, deaths and game over.
#pragma once

#include "world.hpp"

namespace sixty::maze {

void start(const Rules& rules, Memory& memory);
void update(const Rules& rules, Memory& memory);

}  // namespace sixty::maze
