// The order of things: entering a level, playing it, pausing, and reaching the goal.
#pragma once

#include "sixty/roms/platformer/rules/world.hpp"

namespace sixty::platformer {

void start(const Rules& rules, Memory& memory);
void update(const Rules& rules, Memory& memory);
Outcome outcome(const Memory& memory);

}  // namespace sixty::platformer
