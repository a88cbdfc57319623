// Packs a Tiled map's image layers as far planes, the parallax backgrounds behind the tiles.
#pragma once

#include "sixty/tools/formats/tiled.hpp"
#include "sixty/tools/packer/packing.hpp"

namespace sixty {

inline constexpr usize max_plane_patterns = 512;

// Each visible image layer becomes a far plane.
TableRange pack_far_planes(Packing& packing, const tiled::Map& map);

}  // namespace sixty
