#include "sixty/core/kit/map_painter.hpp"

#include "sixty/core/kit/animation.hpp"

namespace sixty {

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

void MapPainter::put(int column, int row, u16 metatile) {
    const Metatile* shown = &metatiles_[metatile];
    if (shown->frames > 1)
        shown = &frame_at(metatiles_.subspan(metatile, shown->frames), time_, true);

    const int across = map_->cell_size / pattern_size;
    Nametable& nametable = scene_->nametables[column * across / Nametable::columns % 2];
    const int left = column * across % Nametable::columns;
    const int top = row * across;
    for (int y = 0; y < across; ++y) {
        for (int x = 0; x < across; ++x)
            nametable.tiles[top + y][left + x] = shown->patterns[2 * y + x];
    }
    nametable.set_palette(left, top, shown->palette);
}

}  // namespace sixty
