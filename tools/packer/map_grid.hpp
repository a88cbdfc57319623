// Lays a Tiled map out on the console's grid. Each cell holds a stack of tiles from the map's
// layers.
#pragma once

#include "sixty/tools/formats/tiled.hpp"
#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// A screen is a map without rules: its classes are ignored, and its bank always includes the font.
enum class MapUse : u8 { level, screen };

// These name a part of a map for messages.
std::string place_of(const tiled::Map& map, const tiled::Layer& layer);
std::string place_of(const tiled::Map& map, const tiled::Object& object);
std::string place_of(const tiled::PlacedTile& tile);

// Throws if no game could use the map's shape or layers. Its art is checked only by packing.
void check_fits_console(const tiled::Map& map);

// Returns whether the map is taller than the screen.
bool scrolls_down(const tiled::Map& map);

struct MapGrid {
    // Reads the map, and reports an error for a shape or layer that the console cannot show.
    MapGrid(Packing& packing, const Path& file);

    // Returns the column and row on the grid of one of a layer's cells.
    std::pair<int, int> position(const tiled::Layer& layer,
                                 const tiled::TileLayer::Cell& cell) const;
    // Names a cell for messages, with the coordinates that Tiled's status bar shows.
    std::string place(int column, int row) const;

    tiled::Map source;
    int columns = 0;
    int rows = 0;
    int cell_size = 0;
    // Each cell's tiles, bottom layer first. The cells go column by column.
    std::vector<std::vector<tiled::PlacedTile>> stacks;
};

// Returns the tile kind that the tile's class names, or its mirror image if the tile is flipped
// sideways. It is 0 if the tile has no class.
u8 kind_of(const Schema& schema, const tiled::PlacedTile& tile);

}  // namespace sixty
