// Packs a map's objects: their boxes, classes and properties, and the lines that some of them are.
#pragma once

#include "sixty/tools/packer/map_grid.hpp"

namespace sixty {

// Returns the objects that have a class, from left to right.
std::vector<ObjectRecord> pack_objects(Packing& packing, const MapGrid& grid);

}  // namespace sixty
