// Pack-time checks of a level.
#pragma once

#include "sixty/core/console/program.hpp"

namespace sixty::platformer {

BakeResult bake(const LevelMap& map);
std::vector<Budget> budgets(const LevelMap& map);

}  // namespace sixty::platformer
