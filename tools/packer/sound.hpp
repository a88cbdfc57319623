#pragma once

#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// From `[songs]`, `[effects]` and each level's `song` in cart.toml. One left out is silent.
void pack_sound(Packing& packing, const TomlValue& manifest);

}  // namespace sixty
