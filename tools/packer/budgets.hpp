// Measures how much of each console limit a packed cartridge uses. It does not enforce the limits.
#pragma once

#include "sixty/core/console/game.hpp"

namespace sixty {

// For a limit that applies to each map separately, the result gives the map that uses the most.
std::vector<Budget> measure_budgets(const Game& game);

}  // namespace sixty
