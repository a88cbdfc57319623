// Packs the part of a map that affects play: tile kinds, objects, and the data that the program
// precomputes (bakes) from them. map_art.hpp packs the visible part.
#pragma once

#include "sixty/tools/packer/map_grid.hpp"

namespace sixty {

MapRecord pack_map_rules(Packing& packing, const MapGrid& grid);

}  // namespace sixty
