// Generates scenes that use only real NES features, so that Sixty's picture can be compared with an
// emulator's.
#pragma once

#include "sixty/tools/reference/nestopia.hpp"

namespace sixty::reference {

// The scene has sparse patterns and clustered sprites, to exercise sprite priority and the limit of
// sprites on a scanline.
Scene random_scene(unsigned seed, std::array<PatternBank, 2>& banks);

// Returns an NES program that shows the scene, using only its first band and first two banks.
NesProgram upload(const Scene& scene);

}  // namespace sixty::reference
