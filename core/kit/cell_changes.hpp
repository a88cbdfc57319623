// Remembers what was broken or collected after its column has left the tile ring, in one bit for
// each cell that can change. The cells are numbered in order, and the packer bakes the number of
// the first in each column.
#pragma once

#include <vector>

#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/kit/bit_set.hpp"
#include "sixty/core/kit/tile_ring.hpp"

namespace sixty {

// `Becomes` gives the kind that a kind turns into, or the same kind if it never changes.
template <usize Limit, u8 (*Becomes)(u8)>
struct CellChanges {
    static constexpr usize limit = Limit;

    // Returns the number of each column's first changeable cell, followed by the total.
    static std::vector<u16> bake(const LevelMap& map) {
        std::vector<u16> firsts{0};
        for (int column = 0; column < map.columns; ++column) {
            firsts.push_back(saturate<u16>(firsts.back() + count_above(map, column, map.rows)));
        }
        return firsts;
    }

    // Marks the cell as changed, and updates it in the ring too.
    static void change(BitSet<Limit>& changed, TileRing& ring, const LevelMap& map, int column,
                       int row) {
        changed.set(first_in(map, column) + count_above(map, column, row));
        ring.set_kind(column, row, Becomes(map.kind(column, row)));
    }

    static TileRing::Column load(const BitSet<Limit>& changed, const LevelMap& map, int column) {
        TileRing::Column cells{};
        usize bit = first_in(map, column);
        for (int row = 0; row < TileRing::rows; ++row) {
            const u8 kind = map.kind(column, row);
            cells[row] = Becomes(kind) != kind && changed.has(bit++) ? Becomes(kind) : kind;
        }
        return cells;
    }

private:
    static usize first_in(const LevelMap& map, int column) {
        return column >= 0 && column < std::ssize(map.baked) ? map.baked[column] : Limit;
    }

    static int count_above(const LevelMap& map, int column, int row) {
        int count = 0;
        for (int above = 0; above < std::min(row, map.rows); ++above) {
            const u8 kind = map.kind(column, above);
            if (Becomes(kind) != kind) ++count;
        }
        return count;
    }
};

}  // namespace sixty
