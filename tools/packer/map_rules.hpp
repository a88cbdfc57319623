// The side of a map that rules see: tile kinds, objects, and what the program bakes from them.
#pragma once

#include "sixty/tools/packer/map_grid.hpp"

namespace sixty {

MapRecord pack_map_rules(Packing& packing, const MapGrid& grid);

}  // namespace sixty
