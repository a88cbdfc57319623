// A level's tiles as they are on this frame: the cartridge's map, cut to the hero's room, with what
// has been broken, switched or lit. It has no game state of its own.
//
// Most questions about tiles have the same answer whatever has happened in play. So each lookup
// first tries a table of the kinds that the designer placed, and consults RAM only if it must.
#pragma once

#include "memory.hpp"

namespace sixty::platformer {

class LiveMap {
public:
    LiveMap(const LevelMap& level_map, const LevelState& state)
        : map(level_map), state_(state), features_(map.baked.empty() ? 0 : map.baked.back()) {
        note_room();
    }

    // Call this after changing the room's edges in RAM.
    void note_room() {
        first_column_ = tile_at(state_.room_left);
        last_column_ = std::min(tile_at(state_.room_right - 1), map.columns - 1);
        top_row_ = std::min(tile_at(state_.room_top), map.rows - 1);
        bottom_row_ = std::min(tile_at(state_.room_bottom), map.rows - 1);
    }

    bool has(Feature feature) const { return (features_ >> index_of(feature) & 1) != 0; }
    int top_row() const { return top_row_; }
    int bottom_row() const { return bottom_row_; }

    // Returns the first light that reaches the point, or null if it is in the dark.
    const Light* light_at(int x, int y, int margin = 0) const {
        for (const Light& light : state_.lights) {
            if (light.radius == 0) break;
            if (light.reaches(x, y, margin)) return &light;
        }
        return nullptr;
    }

    // A cell is lit if its centre is.
    [[gnu::noinline]] Tile in_this_light(Tile tile, int column, int row) const {
        const Box cell = box_of_tile(column, row);
        return light_at(cell.centre_x(), cell.centre_y()) != nullptr ? once_lit(tile) : tile;
    }

    // Returns the kind that a cell is drawn as. Rows above the room repeat its top row, and those
    // below it are empty.
    Tile shown_tile(int column, int row) const {
        if (row > bottom_row_) return Tile::empty;
        const Tile tile = state_.changed.kind(map, column, std::max(row, top_row_));
        if (tile >= Tile::ghost) return in_this_light(tile, column, row);
        return state_.switched != 0 ? once_switched(tile) : tile;
    }

    // Returns the kind that a cell behaves as.
    Tile tile(int column, int row) const {
        const u8 placed = placed_kind(column, row);
        return (traits_of_kind[placed] & Trait::varies) != 0 ? varying_tile(column, row)
                                                             : static_cast<Tile>(placed);
    }

    // These return false if the cell, or every cell that the box overlaps, is sure to lack the
    // trait. Otherwise the caller must look at the tiles.
    bool may_have(Trait::Bits trait, int column, int row) const {
        return (traits_of_kind[placed_kind(column, row)] & trait) != 0;
    }
    bool may_have(Trait::Bits trait, const Box& box) const {
        const int left = tile_at(box.left);
        const int right = tile_at(box.right - 1);
        const int top = tile_at(box.top);
        const int bottom = tile_at(box.bottom - 1);
        if (left < first_column_ || right > last_column_ || top < top_row_ || bottom > bottom_row_)
            return true;
        if (static_cast<u32>(right - left) > 1 || static_cast<u32>(bottom - top) > 2)
            return (traits_in(left, top, right, bottom) & trait) != 0;
        // A body seldom covers more than two columns and three rows. Reading some cells twice is
        // quicker than a loop whose length is hard to predict.
        const auto in_column = [&](int column) {
            const u8* const cells = &map.cells[column * map.rows];
            return traits_of_kind[cells[top]] | traits_of_kind[cells[(top + bottom) >> 1]] |
                   traits_of_kind[cells[bottom]];
        };
        return ((in_column(left) | in_column(right)) & trait) != 0;
    }

    // The next three make this a Terrain, in which everything beyond the room's ends is solid.
    Surface operator()(int column, int row) const {
        if (column < first_column_ || column > last_column_) return Surface::solid;
        if (row > bottom_row_) return Surface::open;
        const std::optional<Surface>& fixed =
            fixed_surfaces[map.cells[column * map.rows + std::max(row, top_row_)]];
        return fixed ? *fixed : varying_surface(column, row);
    }
    bool may_block(const Box& box) const { return may_have(Trait::blocks, box); }
    bool may_slope(const Box& box) const {
        return has(Feature::slopes) && may_have(Trait::slopes, box);
    }

    LevelMap map;

private:
    u8 placed_kind(int column, int row) const {
        return row > bottom_row_ ? 0 : map.kind(column, std::max(row, top_row_));
    }

    [[gnu::noinline]] unsigned traits_in(int left, int top, int right, int bottom) const {
        unsigned traits = 0;
        for (int column = left; column <= right; ++column) {
            const u8* const cells = &map.cells[column * map.rows];
            for (int row = top; row <= bottom; ++row) traits |= traits_of_kind[cells[row]];
        }
        return traits;
    }

    [[gnu::noinline]] Tile varying_tile(int column, int row) const {
        const Tile shown = shown_tile(column, row);
        return shown >= Tile::ghost ? behaviour_of(shown) : shown;
    }

    // The top of a ladder is a floor that can be climbed through.
    [[gnu::noinline]] Surface varying_surface(int column, int row) const {
        const Tile here = tile(column, row);
        const bool ladder_top = here == Tile::ladder && tile(column, row - 1) != Tile::ladder;
        return ladder_top ? Surface::floor_only : surface_of(here);
    }

    const LevelState& state_;
    u16 features_;  // `bake` stores them last.
    int first_column_ = 0;
    int last_column_ = 0;
    int top_row_ = 0;
    int bottom_row_ = 0;
};

}  // namespace sixty::platformer
