// Lays a Tiled map out on the console's grid. Each cell holds a stack of tiles from the map's
// layers.
#pragma once

#include "sixty/tools/formats/tiled.hpp"
#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// Throws if no game could use the map's shape or layers. Its art is checked only by packing.
void check_fits_console(const tiled::Map& map);

// Returns whether the map is taller than the screen.
bool scrolls_down(const tiled::Map& map);

struct MapGrid {
    struct Layered {
        tiled::PlacedTile tile;
        bool visible = true;
    };

    // Reads the map, and reports an error for a shape or layer that the console cannot show.
    MapGrid(Packing& packing, const Path& file);

    // Returns a cell's tiles, bottom layer first.
    const std::vector<Layered>& stack(int column, int row) const {
        return stacks[column * rows + row];
    }
    // Names a cell for messages, with the coordinates that Tiled's status bar shows.
    std::string place(int column, int row) const;

    tiled::Map source;
    int columns = 0;
    int rows = 0;
    int cell_size = 0;
    std::vector<std::vector<Layered>> stacks;
};

// Returns the tile kind that the tile's class names, or its mirror image if the tile is flipped
// sideways. It is 0 if the tile has no class.
u8 kind_of(const Schema& schema, const tiled::PlacedTile& tile);

}  // namespace sixty
