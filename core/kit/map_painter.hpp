// Puts the part of a map that the camera sees into the nametables, with its bank and palettes.
#pragma once

#include "sixty/core/cartridge/art.hpp"
#include "sixty/core/cartridge/rules.hpp"

namespace sixty {

class MapPainter {
public:
    // `time` drives animated tiles. The band is scrolled to `camera_x`.
    MapPainter(Scene& scene, Band& band, const Art& art, const MapArt& map, int camera_x, u32 time);

    // The map as the designer drew it.
    void paint() {
        each_visible_cell([&](int column, int row) { return cell(column, row).whole; });
    }

    // The map as play has left it. `live_kind(column, row)` reads the tile map in RAM.
    template <class LiveKind>
    void paint(const LevelMap& original, LiveKind live_kind) {
        each_visible_cell([&](int column, int row) {
            const u8 kind = live_kind(column, row);
            if (kind == original.kind(column, row)) return cell(column, row).whole;
            return kind == 0 ? cell(column, row).scenery : pick(kinds_, kind);
        });
    }

private:
    CellArt cell(int column, int row) const { return cells_[column * map_->rows + row]; }
    void put(int column, int row, u16 metatile);

    template <class MetatileAt>
    void each_visible_cell(MetatileAt metatile_at) {
        const int size = map_->cell_size;
        const int first = std::max(floor_div(camera_x_, size), 0);
        const int last = std::min(floor_div(camera_x_ + screen_width - 1, size), map_->columns - 1);
        const int rows = std::min<int>(map_->rows, screen_height / size);
        for (int column = first; column <= last; ++column) {
            for (int row = 0; row < rows; ++row) put(column, row, metatile_at(column, row));
        }
    }

    Scene* scene_;
    const MapArt* map_;
    View<CellArt> cells_;
    View<Metatile> metatiles_;
    View<u16> kinds_;
    int camera_x_;
    u32 time_;
};

}  // namespace sixty
