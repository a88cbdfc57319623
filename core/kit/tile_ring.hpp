// This is kept for games that were written against release 1.0.0. New ones use CellChanges, which
// works on a map of any shape. A TileRing is 32 columns of a level one screen tall, held in RAM and
// centred on the camera. A column that falls off one end makes room for a new one at the other.
#pragma once

#include <array>

#include "sixty/core/base/field.hpp"
#include "sixty/core/kit/tile_grid.hpp"
#include "sixty/core/video/scene.hpp"

namespace sixty {

struct TileRing {
    static constexpr int columns = 32;
    static constexpr int rows = screen_height / tile_size;

    using Column = std::array<u8, rows>;

    std::array<Column, columns> SIXTY_FIELD(
        cells, "Tile kinds, 15 to a column; column c is at slot c mod 32");
    i16 SIXTY_FIELD(first_column, "The leftmost level column in the ring");

    constexpr bool holds(int column) const {
        return static_cast<unsigned>(column) - first_column < columns;
    }

    // Returns the cell's tile kind, or 0 outside the ring.
    constexpr u8 kind(int column, int row) const {
        return holds(column, row) ? cells[slot(column)][row] : 0;
    }

    constexpr void set_kind(int column, int row, u8 value) {
        if (holds(column, row)) cells[slot(column)][row] = value;
    }

    // Loads every column of the ring. `source(column)` returns one Column of the level.
    template <class Source>
    constexpr void fill(int camera_x, Source source) {
        first_column = first_column_for(camera_x);
        for (int column = first_column; holds(column); ++column)
            cells[slot(column)] = source(column);
    }

    // Loads only the columns that the ring did not hold already.
    template <class Source>
    constexpr void follow(int camera_x, Source source) {
        const int old_first = first_column;
        first_column = first_column_for(camera_x);
        const int from = first_column < old_first
                             ? first_column
                             : std::max<int>(first_column, old_first + columns);
        const int to = first_column < old_first ? std::min(old_first, first_column + columns)
                                                : first_column + columns;
        for (int column = from; column < to; ++column) cells[slot(column)] = source(column);
    }

private:
    constexpr bool holds(int column, int row) const {
        return holds(column) && static_cast<unsigned>(row) < rows;
    }
    static constexpr int slot(int column) { return column & (columns - 1); }
    static constexpr i16 first_column_for(int camera_x) {
        return saturate<i16>(tile_at(camera_x) - (columns - screen_width / tile_size) / 2);
    }
};

// For tables that are written by hand.
inline constexpr auto tile_ring_fields = fields_of<TileRing>;

}  // namespace sixty
