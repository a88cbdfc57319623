// What Tiled would draw in one cell, over time.
#pragma once

#include "sixty/tools/formats/tiled.hpp"
#include "sixty/tools/packer/bitmap.hpp"

namespace sixty {

// The part of a tile that falls in a cell. A tile larger than a cell, or an offset one, has parts
// in several.
struct TilePart {
    tiled::PlacedTile tile;
    int left = 0;  // Of the whole tile, from the cell's corner.
    int top = 0;

    friend auto operator<=>(const TilePart&, const TilePart&) = default;
};

struct CellPicture {
    struct Frame {
        Bitmap bitmap;
        int until = 1;
    };

    std::vector<Frame> frames;
    ColourSet colours = 0;
};

// With its flips baked in.
Bitmap tile_bitmap(BitmapCache& bitmaps, const tiled::PlacedTile& tile);

// Bottom part first. An animated tile takes the whole cell through its frames.
CellPicture compose(BitmapCache& bitmaps, const std::vector<TilePart>& parts, int cell_size);

}  // namespace sixty
