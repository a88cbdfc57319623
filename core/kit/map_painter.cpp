#include "sixty/core/kit/map_painter.hpp"

#include "sixty/core/kit/animation.hpp"

namespace sixty {
namespace {

// `Across` is the width of a map cell in 8 px tiles.
template <int Across>
void put_cells(Scene& scene, unsigned column, View<u16> numbers, View<Metatile> metatiles,
               u32 time) {
    Nametable& nametable = scene.nametables[column * Across / Nametable::columns % 2];
    const int left = static_cast<int>(column * Across % Nametable::columns);
    for (unsigned row = 0; row < numbers.size(); ++row) {
        const Metatile* shown = &metatiles[numbers[row]];
        if (shown->frames > 1) shown = &frame_at(View<Metatile>(shown, shown->frames), time, true);
        const int top = static_cast<int>(row * Across);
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
      time_(time) {
    scene.backdrop = map.backdrop;
    scene.background_palettes = map.palettes;
    band.banks[0] = map.bank;
    band.scroll_x = static_cast<u16>(wrap(camera_x, 2 * screen_width));
}

void MapPainter::put_column(int column, View<u16> metatiles) {
    if (map_->cell_size == pattern_size) {
        put_cells<1>(*scene_, column, metatiles, metatiles_, time_);
    } else {
        put_cells<2>(*scene_, column, metatiles, metatiles_, time_);
    }
}

}  // namespace sixty
