#pragma once

#include "sixty/tools/formats/tiled.hpp"
#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// Each visible image layer becomes a far plane.
Run pack_far_planes(Packing& packing, const tiled::Map& map);

}  // namespace sixty
