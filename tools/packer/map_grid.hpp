// A Tiled map on the console's grid: for each cell, the tiles that its layers stack there.
#pragma once

#include "sixty/tools/formats/tiled.hpp"
#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// Refuses a map whose shape or layers no game could use. Its art is checked only by packing.
void check_fits_console(const tiled::Map& map);

struct MapGrid {
    struct Layered {
        tiled::PlacedTile tile;
        bool visible = true;
    };

    // Refuses what the console cannot show.
    MapGrid(Packing& packing, const Path& file);

    // Bottom layer first.
    const std::vector<Layered>& stack(int column, int row) const {
        return stacks[column * rows + row];
    }
    // As Tiled's status bar counts cells.
    std::string place(int column, int row) const;

    tiled::Map source;
    int columns = 0;
    int rows = 0;
    int cell_size = 0;
    std::vector<std::vector<Layered>> stacks;
};

// The kind that the tile's class names, or 0 if it has none.
u8 kind_of(const Schema& schema, const tiled::PlacedTile& tile);

}  // namespace sixty
