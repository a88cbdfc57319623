// What the game shows the lab.
#pragma once

#include "memory.hpp"
#include "sixty/core/console/lab_hooks.hpp"

namespace sixty::maze {

HeroLocation locate(const Rules& rules, const Memory& memory);
std::vector<Hitbox> list_hitboxes(const Rules& rules, const Memory& memory);

}  // namespace sixty::maze
