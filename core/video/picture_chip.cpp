#include "sixty/core/video/picture_chip.hpp"

#include "sixty/core/video/scanline.hpp"

namespace sixty {
namespace {

void paint_far_plane(Scanline& line, const FarPlane& plane, int y) {
    if (plane.columns <= 0 || plane.patterns.empty() || y < plane.top) return;
    const usize depth = static_cast<u32>(y) - static_cast<u32>(plane.top);
    const usize columns = plane.columns;
    if (depth / pattern_size >= plane.tiles.size() / columns) return;

    const View<FarTile> row = plane.tiles.subspan(depth / pattern_size * columns, columns);
    const int fine_y = static_cast<int>(depth % pattern_size);
    usize column = wrap(floor_div(plane.scroll_x, pattern_size), plane.columns);
    for (int x = -wrap(plane.scroll_x, pattern_size); x < screen_width; x += pattern_size) {
        const FarTile tile = row[column];
        line.paint_far(x,
                       {pick(plane.patterns, tile.pattern), fine_y, plane.palettes, tile.palette});
        if (++column == columns) column = 0;
    }
}

void paint_background(Scanline& line, const Scene& scene, const Band& band, int y) {
    const PatternBank& patterns = scene.pattern_table(band, scene.background_table);
    const int plane_y = y + band.scroll_y;
    const int row = plane_y % screen_height / pattern_size;
    int plane_column = band.scroll_x / pattern_size;
    for (int x = -(band.scroll_x % pattern_size); x < screen_width; x += pattern_size) {
        const int page = scene.arrangement == Arrangement::side_by_side
                             ? plane_column / Nametable::columns
                             : plane_y / screen_height;
        const Nametable& nametable = scene.nametables[page % 2];
        const int column = plane_column++ % Nametable::columns;
        Sliver sliver(patterns[nametable.tiles[row][column]], plane_y % pattern_size,
                      scene.background_palettes, nametable.palette(column, row));
        if (scene.hide_left_background) sliver.hide_left_column(x);
        line.paint_background(x, sliver);
    }
}

void paint_sprite(Scanline& line, const Scene& scene, const Band& band, Sprite sprite, int y) {
    int row = y - (sprite.y + 1);
    if ((sprite.flags & Sprite::flip_y) != 0) row = scene.sprite_height() - 1 - row;

    Sliver sliver(scene.sprite_pattern(band, sprite, row), row % pattern_size,
                  scene.sprite_palettes, sprite.flags & Sprite::palette_bits);
    if ((sprite.flags & Sprite::flip_x) != 0) sliver.mirror();
    if (scene.hide_left_sprites) sliver.hide_left_column(sprite.x);
    line.paint_sprite(sprite.x, sliver, (sprite.flags & Sprite::behind) != 0);
}

}  // namespace

std::array<u64, screen_height> find_sprites_by_line(const Scene& scene) {
    std::array<u64, screen_height> crossing{};
    for (usize number = 0; number < scene.sprites.size(); ++number) {
        const int top = scene.sprites[number].y + 1;
        const int bottom = std::min(top + scene.sprite_height(), screen_height);
        for (int y = top; y < bottom; ++y) crossing[y] |= u64{1} << number;
    }
    return crossing;
}

void render(const Scene& scene, Picture& picture, SpriteLimit limit) {
    const std::array<u64, screen_height> sprites_by_line = find_sprites_by_line(scene);
    const usize most_sprites =
        limit == SpriteLimit::eight_a_line ? sprites_per_line : scene.sprites.size();
    usize band = 0;
    for (int y = 0; y < screen_height; ++y) {
        while (band + 1 < scene.bands.size() && scene.bands[band + 1].top <= y) ++band;

        Scanline line(scene.backdrop);
        for (const FarPlane& plane : scene.far_planes) paint_far_plane(line, plane, y);
        paint_background(line, scene, scene.bands[band], y);
        u64 waiting = sprites_by_line[y];
        for (usize count = 0; waiting != 0 && count < most_sprites; ++count) {
            paint_sprite(line, scene, scene.bands[band], scene.sprites[std::countr_zero(waiting)],
                         y);
            waiting &= waiting - 1;
        }
        line.copy_to(picture[y]);
    }
}

}  // namespace sixty
