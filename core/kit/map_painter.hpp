// Puts the part of a map that the camera sees into the nametables, with its bank and palettes.
#pragma once

#include "sixty/core/cartridge/art.hpp"
#include "sixty/core/cartridge/rules.hpp"

namespace sixty {

class MapPainter {
public:
    // `time` drives animated tiles. The band is scrolled to `camera_x`.
    MapPainter(Scene& scene, Band& band, const Art& art, const MapArt& map, int camera_x, u32 time);

    // Paints the map as the designer drew it.
    void paint() {
        each_visible_column([](int /*column*/, View<CellArt> cells, Column& metatiles) {
            for (usize row = 0; row < cells.size(); ++row) metatiles[row] = cells[row].whole;
        });
    }

    // Paints the map with the changes made during play. `live_kind(column, row)` reads the tile map
    // in RAM.
    template <class LiveKind>
    void paint(const LevelMap& original, LiveKind live_kind) {
        each_visible_column([&](int column, View<CellArt> cells, Column& metatiles) {
            for (int row = 0; row < std::ssize(cells); ++row) {
                const u8 kind = live_kind(column, row);
                metatiles[row] = kind == original.kind(column, row) ? cells[row].whole
                                 : kind == 0                        ? cells[row].scenery
                                                                    : pick(kinds_, kind);
            }
        });
    }

private:
    // The metatile of each cell, from the top.
    using Column = std::array<u16, Nametable::rows>;

    // Calls `choose(column, cells, metatiles)` for each column in view, and paints what it chose.
    template <class Choose>
    void each_visible_column(Choose choose) {
        const int size = map_->cell_size;
        const int first = std::max(floor_div(camera_x_, size), 0);
        const int last = std::min(floor_div(camera_x_ + screen_width - 1, size), map_->columns - 1);
        const usize rows = std::min<usize>(map_->rows, screen_height / size);
        Column metatiles{};
        for (int column = first; column <= last; ++column) {
            choose(column, cells_.subspan(static_cast<usize>(column) * map_->rows, rows),
                   metatiles);
            put_column(column, std::span(metatiles).first(rows));
        }
    }

    void put_column(int column, View<u16> metatiles);

    Scene* scene_;
    const MapArt* map_;
    View<CellArt> cells_;
    View<Metatile> metatiles_;
    View<u16> kinds_;
    int camera_x_;
    u32 time_;
};

}  // namespace sixty
