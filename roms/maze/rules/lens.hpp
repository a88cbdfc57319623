// What the game shows the lab.
#pragma once

#include "sixty/core/console/lens.hpp"

namespace sixty::maze {

Whereabouts locate(const Rules& rules, const Ram& ram);
std::vector<Outline> outline(const Rules& rules, const Ram& ram);

}  // namespace sixty::maze
