// How full each of a cartridge's limits is. For one that applies map by map, the fullest counts.
#pragma once

#include "sixty/core/console/game.hpp"

namespace sixty {

std::vector<Budget> measure_budgets(const Game& game);

}  // namespace sixty
