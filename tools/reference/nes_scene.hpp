// Scenes that a real NES can show too.
#pragma once

#include "sixty/tools/reference/nestopia.hpp"

namespace sixty::reference {

// Sparse patterns and bunched sprites, so that priority and the line limit matter everywhere.
Scene random_scene(unsigned seed, std::array<PatternBank, 2>& banks);

// A program that shows it, using the first band and the first two banks.
NesProgram upload(const Scene& scene);

}  // namespace sixty::reference
