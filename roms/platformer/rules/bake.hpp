// Pack-time checks of a level.
#pragma once
#include "schema.hpp"

namespace sixty::platformer {

BakeResult bake(const LevelMap& map);
std::vector<Budget> budgets(const LevelMap& map);

}  // namespace sixty::platformer
