#include "sixty/core/kit/map_painter.hpp"

#include "sixty/core/kit/animation.hpp"

namespace sixty {
namespace {

// `Across` is the width of a map cell in 8 px tiles. `first_row` counts down through the upper
// nametables and on into the lower ones.
template <int Across>
void put_cells(Scene& scene, unsigned column, int first_row, View<u16> numbers,
               View<Metatile> metatiles, u32 time) {
    const usize side = column * Across / Nametable::columns % 2;
    const int left = static_cast<int>(column * Across % Nametable::columns);
    for (unsigned row = 0; row < numbers.size(); ++row) {
        const Metatile* shown = &metatiles[numbers[row]];
        if (shown->frames > 1) shown = &frame_at(View<Metatile>(shown, shown->frames), time, true);
        int top = first_row + static_cast<int>(row * Across);
        Nametable& nametable =
            top < Nametable::rows ? scene.nametables[side] : scene.lower_nametables[side];
        if (top >= Nametable::rows) top -= Nametable::rows;
        for (usize y = 0; y < Across; ++y)
            std::memcpy(&nametable.tiles[top + y][left], &shown->patterns[2 * y], Across);
        // Two 8 px cells, one above the other, share an attribute block. The lower one sets its
        // palette.
        if (Across == 2 || row % 2 != 0 || row + 1 == numbers.size())
            nametable.set_palette(left, top, shown->palette);
    }
}

}  // namespace

MapPainter::MapPainter(Scene& scene, Band& band, const Art& art, const MapArt& map, int camera_x,
                       u32 time)
    : scene_(&scene),
      map_(&map),
      cells_(map.cells.in(art.cells)),
      metatiles_(map.metatiles.in(art.metatiles)),
      kinds_(map.kinds.in(art.kinds)),
      camera_x_(camera_x),
      time_(time),
      end_row_(std::min<int>(map.rows, screen_height / map.cell_size)) {
    scene.backdrop = map.backdrop;
    scene.background_palettes = map.palettes;
    band.banks[0] = map.bank;
    band.scroll_x = static_cast<u16>(wrap(camera_x, 2 * screen_width));
}

MapPainter::MapPainter(Scene& scene, Band& band, const Art& art, const MapArt& map, Camera camera,
                       u32 time)
    : MapPainter(scene, band, art, map, camera.x, time) {
    // Painting starts on a 16 px block, since the cells of a block share a palette.
    constexpr int block = 2 * pattern_size;
    constexpr int first_line = 16 * pattern_size;
    const int top = camera.y - wrap(camera.y, block);
    first_row_ = std::max(top, 0) / map.cell_size;
    end_row_ = std::min<int>(map.rows, floor_div(camera.y + screen_height - 1, map.cell_size) + 1);
    nametable_row_ = (first_line + std::max(-top, 0)) / pattern_size;
    scene.arrangement = Arrangement::four_screen;
    band.scroll_y = static_cast<u16>(first_line + camera.y - top);
}

void MapPainter::put_column(int column, View<u16> metatiles) {
    if (map_->cell_size == pattern_size) {
        put_cells<1>(*scene_, column, nametable_row_, metatiles, metatiles_, time_);
    } else {
        put_cells<2>(*scene_, column, nametable_row_, metatiles, metatiles_, time_);
    }
}

}  // namespace sixty
