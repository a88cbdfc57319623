#pragma once

#include "sixty/core/cartridge/cartridge.hpp"
#include "sixty/roms/platformer/rules/memory.hpp"

namespace sixty::platformer {

void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene);

}  // namespace sixty::platformer
