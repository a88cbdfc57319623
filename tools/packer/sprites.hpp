// Cuts sprite sheets into 8x16 pieces, and the font into patterns.
#pragma once

#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// Packs the `[[sheets]]` and `sprite_palettes` of cart.toml.
void pack_sprites(Packing& packing, const TomlValue& manifest);

// Packs the `[font]` of cart.toml. The font fills bank 0, so this must run before any map is
// packed.
void pack_font(Packing& packing, const TomlValue& manifest);

}  // namespace sixty
