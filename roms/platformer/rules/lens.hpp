// What the game shows the lab.
#pragma once

#include "sixty/core/console/lens.hpp"

namespace sixty::platformer {

inline constexpr auto pace_names = std::to_array<std::string_view>({"walk_cap", "run_cap"});

Whereabouts locate(const Rules& rules, const Ram& ram);
std::vector<Outline> outline(const Rules& rules, const Ram& ram);

}  // namespace sixty::platformer
