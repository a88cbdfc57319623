// The side of a map that players see: its own pattern bank, palettes, metatiles and far planes.
#pragma once

#include "sixty/tools/packer/map_grid.hpp"

namespace sixty {

// A screen has no rules: the classes of its tiles mean nothing, and it always has the font.
enum class MapUse : u8 { level, screen };

MapArt pack_map_art(Packing& packing, const MapGrid& grid, MapUse use);

}  // namespace sixty
