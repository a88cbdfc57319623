// Packs the visible part of a map: its pattern bank, palettes, metatiles and far planes.
// map_rules.hpp packs the part that affects play.
#pragma once

#include "sixty/tools/packer/map_grid.hpp"

namespace sixty {

// A screen is a map without rules: its tiles' classes are ignored, and its bank always includes the
// font.
enum class MapUse : u8 { level, screen };

MapArt pack_map_art(Packing& packing, const MapGrid& grid, MapUse use);

}  // namespace sixty
