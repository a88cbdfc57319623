// The maze game's LabHooks: the hero's position for trails, and hitboxes for the overlay.
#pragma once

#include "memory.hpp"

namespace sixty::maze {

HeroLocation locate(const Rules& rules, const Memory& memory);
std::vector<Hitbox> list_hitboxes(const Rules& rules, const Memory& memory);

}  // namespace sixty::maze
