// Cuts sprite sheets into 8x16 pieces.
#pragma once

#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// Packs the `[[sheets]]` and `sprite_palettes` of cart.toml.
void pack_sprites(Packing& packing, const TomlValue& manifest);

}  // namespace sixty
