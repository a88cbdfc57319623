// The live tile map: the cartridge's map, with what has been broken, opened or collected. RAM holds
// one bit for each cell that can change, so the map may be of any shape and size. Those cells are
// numbered column by column, and `bake` stores where each one is.
#pragma once

#include <bit>

#include "sixty/core/console/program.hpp"
#include "sixty/core/kit/bit_set.hpp"
#include "sixty/core/kit/body.hpp"

namespace sixty {

// This is the commonest `Becomes`: each of these kinds turns into kind 0.
template <auto First, auto... Rest>
constexpr decltype(First) cleared(decltype(First) kind) {
    return ((kind == First) || ... || (kind == Rest)) ? decltype(First){} : kind;
}

// `Becomes` is a function on the game's enum of tile kinds. It gives the kind that a kind turns
// into, or the same kind if it never changes.
template <usize Limit, auto Becomes>
struct CellChanges {
    using Kind = decltype(Becomes({}));

    BitSet<Limit> changed;

    static Budget budget(const LevelMap& map) {
        const auto count = std::count_if(map.cells.begin(), map.cells.end(), can_change);
        return {"tiles that can change", static_cast<usize>(count), Limit};
    }

    // This can be the program's `bake`, or the start of it. It stores the number of each column's
    // first changing cell, then the total, and then the row of each. A program may add more after.
    static BakeResult bake(const LevelMap& map) {
        BakeResult result{{}, {0}};
        std::vector<u16> rows;
        for (int column = 0; column < map.columns; ++column) {
            for (int row = 0; row < map.rows && rows.size() < Limit; ++row) {
                if (can_change(map.kind(column, row))) rows.push_back(static_cast<u16>(row));
            }
            result.baked.push_back(static_cast<u16>(rows.size()));
        }
        result.baked.insert(result.baked.end(), rows.begin(), rows.end());
        result.require(budget(map));
        return result;
    }

    // Returns the cell's kind as it is now. Outside the map it is kind 0.
    Kind kind(const LevelMap& map, int column, int row) const {
        const u8 placed = map.kind(column, row);
        const bool has_changed = can_change(placed) && changed.has(number_of(map, column, row));
        return has_changed ? Becomes(static_cast<Kind>(placed)) : static_cast<Kind>(placed);
    }

    // Returns a Terrain in which tiles of these kinds are solid, as is everything outside the map.
    template <class... Kinds>
    auto terrain(const LevelMap& map, Kinds... solid_kinds) const {
        return [=, this](int column, int row) {
            const Kind now = kind(map, column, row);
            const bool solid = (!map.contains(column, row) || ... || (now == solid_kinds));
            return solid ? Surface::solid : Surface::open;
        };
    }

    void change(const LevelMap& map, int column, int row) {
        changed.set(number_of(map, column, row));
    }

    // Changes each cell of that kind that the box overlaps. Returns whether there was one.
    bool change_in(const LevelMap& map, const Box& box, Kind wanted) {
        bool found = false;
        each_tile_in(box, [&](int column, int row) {
            if (!map.contains(column, row) || kind(map, column, row) != wanted) return;
            change(map, column, row);
            found = true;
        });
        return found;
    }

    // If the box overlaps a cell of that kind, changes the whole rectangle of such cells round it,
    // as when a door opens. Returns whether there was one.
    bool change_group(const LevelMap& map, const Box& box, Kind wanted) {
        std::optional<Box> group;
        const auto matches = [&](int x, int y) {
            return map.contains(tile_at(x), tile_at(y)) &&
                   kind(map, tile_at(x), tile_at(y)) == wanted;
        };
        each_tile_in(box, [&](int column, int row) {
            if (matches(column * tile_size, row * tile_size)) group = box_of_tile(column, row);
        });
        if (!group) return false;
        while (matches(group->left - 1, group->top)) group->left -= tile_size;
        while (matches(group->left, group->top - 1)) group->top -= tile_size;
        while (matches(group->right, group->top)) group->right += tile_size;
        while (matches(group->left, group->bottom)) group->bottom += tile_size;
        return change_in(map, *group, wanted);
    }

    // Calls `visit(column, row)` for each cell that has changed.
    template <class Visit>
    void each_changed(const LevelMap& map, Visit visit) const {
        if (std::ssize(map.baked) <= map.columns) return;
        const View<u16> firsts = map.baked.subspan(1, map.columns);
        const usize count = std::min<usize>(map.baked[map.columns], Limit);
        for (usize byte = 0; 8 * byte < count; ++byte) {
            for (u32 bits = changed.bytes[byte]; bits != 0; bits &= bits - 1) {
                const usize number = 8 * byte + std::countr_zero(bits);
                const auto column = static_cast<int>(
                    std::upper_bound(firsts.begin(), firsts.end(), number) - firsts.begin());
                const auto [first, rows] = cells_in(map, column);
                if (number - first < rows.size()) visit(column, rows[number - first]);
            }
        }
    }

    // Puts back every cell that the designer gave that kind.
    void restore(const LevelMap& map, Kind placed) {
        for (int column = 0; column < map.columns; ++column) {
            const auto [first, rows] = cells_in(map, column);
            for (usize index = 0; index < rows.size(); ++index) {
                if (map.kind(column, rows[index]) == index_of(placed))
                    changed.set(first + index, false);
            }
        }
    }

    static constexpr bool can_change(u8 kind) {
        return Becomes(static_cast<Kind>(kind)) != static_cast<Kind>(kind);
    }

private:
    // Returns the number of the column's first changing cell, and the rows of them all. The baked
    // numbers come from the cartridge, so they are checked.
    static std::pair<usize, View<u16>> cells_in(const LevelMap& map, int column) {
        if (!map.contains(column, 0) || std::ssize(map.baked) <= map.columns) return {};
        const View<u16> rows = map.baked.subspan(map.columns + 1);
        const TableRange range{map.baked[column], u32{map.baked[column + 1]} - map.baked[column]};
        return {range.first, range.fits(rows.size()) ? range.in(rows) : View<u16>()};
    }

    // Returns `Limit`, which is no bit, for a cell that cannot change.
    static usize number_of(const LevelMap& map, int column, int row) {
        const auto [first, rows] = cells_in(map, column);
        const auto found = std::lower_bound(rows.begin(), rows.end(), row);
        return found == rows.end() || *found != row ? Limit : first + (found - rows.begin());
    }
};

// The tools show it as an array of bytes.
template <usize Limit, auto Becomes>
struct detail::Elements<CellChanges<Limit, Becomes>> {
    using Type = u8;
};

}  // namespace sixty
