// The platformer's LabHooks: the hero's position for trails, hitboxes for the overlay, and the
// speed settings at which jumps are plotted.
#pragma once

#include "memory.hpp"

namespace sixty::platformer {

inline constexpr auto pace_names = std::to_array<std::string_view>({"walk_cap", "run_cap"});

HeroLocation locate(const Rules& rules, const Memory& memory);
std::vector<Hitbox> list_hitboxes(const Rules& rules, const Memory& shown);

}  // namespace sixty::platformer
