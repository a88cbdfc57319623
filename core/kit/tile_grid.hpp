// The grid of 16 px tiles that bodies move through.
#pragma once

#include "sixty/core/base/box.hpp"

namespace sixty {

inline constexpr int tile_size = 16;

// Returns the column or row that holds a pixel.
constexpr int tile_at(int pixel) {
    return pixel >> 4;
}

constexpr Box box_of_tile(int column, int row) {
    return {column * tile_size, row * tile_size, (column + 1) * tile_size, (row + 1) * tile_size};
}

// Calls `visit(column, row)` for each tile that the box overlaps, column by column.
template <class Visit>
constexpr void each_tile_in(const Box& box, Visit visit) {
    for (int column = tile_at(box.left); column <= tile_at(box.right - 1); ++column) {
        for (int row = tile_at(box.top); row <= tile_at(box.bottom - 1); ++row) visit(column, row);
    }
}

}  // namespace sixty
