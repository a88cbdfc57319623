// Cuts sprite sheets into 8x16 pieces, and the font into patterns.
#pragma once

#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// From the `[[sheets]]` and `sprite_palettes` of cart.toml.
void pack_sprites(Packing& packing, const TomlValue& manifest);

// From `[font]`. It fills bank 0, so it comes before any map.
void pack_font(Packing& packing, const TomlValue& manifest);

}  // namespace sixty
