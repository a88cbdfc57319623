#include "sixty/core/kit/map_painter.hpp"

#include "sixty/core/kit/animation.hpp"

namespace sixty {
namespace {

// Puts cells down one column of a nametable, from an even row. `Across` is the width of a cell in
// 8 px tiles.
template <usize Across>
void put_cells(Nametable& nametable, usize left, usize top, View<u16> numbers,
               const Metatile* metatiles, u32 time) {
    u8* tiles = reinterpret_cast<u8*>(&nametable.tiles) + top * Nametable::columns + left;
    const auto put = [&](u16 number) {
        const Metatile* shown = &metatiles[number];
        if (shown->frames > 1) [[unlikely]]
            shown = &frame_at(View<Metatile>(shown, shown->frames), time, true);
        const Metatile metatile = *shown;
        for (usize y = 0; y < Across; ++y, tiles += Nametable::columns)
            std::memcpy(tiles, &metatile.patterns[2 * y], Across);
        return metatile.palette & 3U;
    };
    // This has four bits for each row of 16 px blocks, as the column's attributes have.
    u64 palettes = 0;
    usize blocks = 0;
    for (usize cell = 0; cell < numbers.size(); ++blocks) {
        u64 palette = put(numbers[cell++]);
        // Two 8 px cells, one above the other, share a block. The lower one sets its palette.
        if (Across == 1 && cell < numbers.size()) palette = put(numbers[cell++]);
        palettes = palettes >> 4 | palette << 60;
    }
    if (blocks == 0) return;
    const usize shift = 2 * top + (left & 2);
    palettes = palettes >> (64 - 4 * blocks) << shift;
    u64 mask = u64{0x3333333333333333} >> (64 - 4 * blocks) << shift;
    for (usize index = left / 4; mask != 0; index += 8, palettes >>= 8, mask >>= 8) {
        u8& attribute = nametable.attributes[index];
        attribute = static_cast<u8>((attribute & ~mask) | palettes);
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
    const usize across = map_->cell_size / pattern_size;
    const usize side = column * across / Nametable::columns % 2;
    const auto put = [&](Nametable& nametable, usize top, View<u16> numbers) {
        (across == 1 ? put_cells<1> : put_cells<2>)(nametable, column * across % Nametable::columns,
                                                    top, numbers, metatiles_.data(), time_);
    };
    // The column starts in an upper nametable, and may go on into the lower one.
    const usize top = std::min(nametable_row_, Nametable::rows);
    const usize upper = std::min((Nametable::rows - top) >> (across - 1), metatiles.size());
    put(scene_->nametables[side], top, metatiles.first(upper));
    put(scene_->lower_nametables[side], nametable_row_ - top, metatiles.subspan(upper));
}

}  // namespace sixty
