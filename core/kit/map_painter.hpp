// Puts the part of a map that the camera sees into the nametables, with its bank and palettes.
#pragma once

#include "sixty/core/cartridge/art.hpp"
#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/kit/camera.hpp"

namespace sixty {

template <usize Limit, auto Becomes>
struct CellChanges;

class MapPainter {
public:
    // Paints any part of a map, and scrolls the band to show it. `time` drives animated tiles. The
    // map goes in the middle of the four nametables, which leaves their first 16 rows for a status
    // bar and their last 12 for a text box.
    MapPainter(Scene& scene, Band& band, const Art& art, const MapArt& map, Camera camera,
               u32 time);
    // Paints the top screen of a map from the first row of the nametables, so that a TextWriter can
    // write over it.
    MapPainter(Scene& scene, Band& band, const Art& art, const MapArt& map, int camera_x, u32 time);

    // Paints the map as the designer drew it.
    void paint() {
        each_visible_column([](int /*column*/, View<CellArt> cells, Column& metatiles) {
            for (usize row = 0; row < cells.size(); ++row) metatiles[row] = cells[row].whole;
        });
    }

    // Paints the map with the changes made during play. `live_kind(column, row)` returns a cell's
    // kind as it is now.
    template <class LiveKind>
    void paint(const LevelMap& original, LiveKind live_kind) {
        paint(original, live_kind, [](u8 /*placed*/) { return true; });
    }

    // This is quicker, since it asks `live_kind` only about cells for which `may_change(kind)` is
    // true of the kind that the designer placed.
    template <class LiveKind, class MayChange>
    void paint(const LevelMap& original, LiveKind live_kind, MayChange may_change) {
        each_visible_column([&](int column, View<CellArt> cells, Column& metatiles) {
            const int top = first_row_;
            std::array<u8, std::tuple_size_v<Column>> spare;
            const u8* const placed = placed_kinds(original, column, spare);
            for (usize index = 0; index < cells.size(); ++index) {
                metatiles[index] = cells[index].whole;
                if (!may_change(placed[index])) [[likely]]
                    continue;
                const auto kind = static_cast<u8>(live_kind(column, top + static_cast<int>(index)));
                if (kind != placed[index])
                    metatiles[index] = kind == 0 ? cells[index].scenery : pick(kinds_, kind);
            }
        });
    }

    template <usize Limit, auto Becomes>
    void paint(const LevelMap& original, const CellChanges<Limit, Becomes>& changes) {
        paint(
            original, [&](int column, int row) { return changes.kind(original, column, row); },
            changes.can_change);
    }

private:
    // The metatile of each cell, from the top. A scrolled screen shows part of one more block.
    using Column = std::array<u16, Nametable::rows + 2>;

    // Calls `choose(column, cells, metatiles)` for each column in view, and paints what it chose.
    template <class Choose>
    void each_visible_column(Choose choose) {
        const int size = map_->cell_size;
        const int first = std::max(floor_div(camera_x_, size), 0);
        const int last = std::min(floor_div(camera_x_ + screen_width - 1, size), map_->columns - 1);
        if (first_row_ >= end_row_) return;
        const usize rows = end_row_ - first_row_;
        Column metatiles{};
        for (int column = first; column <= last; ++column) {
            choose(column,
                   cells_.subspan(static_cast<usize>(column) * map_->rows + first_row_, rows),
                   metatiles);
            put_column(column, std::span(metatiles).first(rows));
        }
    }

    // Returns the kinds of the column's cells in view. They are in `spare` if the level's map is
    // smaller than its picture.
    const u8* placed_kinds(const LevelMap& original, int column, std::span<u8> spare) const {
        if (original.contains(column, end_row_ - 1))
            return &original.cells[column * original.rows + first_row_];
        for (int row = first_row_; row < end_row_; ++row)
            spare[row - first_row_] = original.kind(column, row);
        return spare.data();
    }

    void put_column(int column, View<u16> metatiles);

    Scene* scene_;
    const MapArt* map_;
    View<CellArt> cells_;
    View<Metatile> metatiles_;
    View<u16> kinds_;
    int camera_x_;
    u32 time_;
    // These are the map's rows in view, and the row of the nametables where the first one goes.
    int first_row_ = 0;
    int end_row_;
    int nametable_row_ = 0;
};

}  // namespace sixty
