// The picture chip's rules, followed one pixel at a time with no short cuts. It is slow, and is the
// judge of what Nestopia cannot show.
#pragma once

#include <optional>
#include <vector>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty::reference {

// Each function that returns one of these returns nothing for a transparent pixel.
using Ink = std::optional<Colour>;

inline Ink ink_of(const Palettes& palettes, int palette, int value) {
    return value == 0 ? Ink() : palettes[palette % 4 * 4 + value];
}

inline Ink far_ink(const FarPlane& plane, int x, int y) {
    const i64 down = i64{y} - plane.top;
    if (plane.columns <= 0 || plane.patterns.empty() || down < 0 ||
        down / 8 >= std::ssize(plane.tiles) / plane.columns)
        return {};
    const i64 width = i64{plane.columns} * 8;
    const i64 across = ((i64{x} + plane.scroll_x) % width + width) % width;
    const FarTile tile = plane.tiles[down / 8 * plane.columns + across / 8];
    const Pattern& pattern = pick(plane.patterns, tile.pattern);
    return ink_of(plane.palettes, tile.palette,
                  pattern.pixel(static_cast<int>(across % 8), static_cast<int>(down % 8)));
}

inline Ink background_ink(const Scene& scene, const Band& band, int x, int y) {
    if (scene.hide_left_background && x < 8) return {};
    const int across = x + band.scroll_x;
    const int down = y + band.scroll_y;
    const Nametable& nametable = scene.nametable_at(across / screen_width, down / screen_height);
    const int column = across % screen_width / 8;
    const int row = down % screen_height / 8;
    const Pattern& pattern =
        scene.pattern_table(band, scene.background_table)[nametable.tiles[row][column]];
    return ink_of(scene.background_palettes, nametable.palette(column, row),
                  pattern.pixel(across % 8, down % 8));
}

inline Ink sprite_ink(const Scene& scene, const Band& band, Sprite sprite, int x, int y) {
    int across = x - sprite.x;
    int down = y - sprite.y - 1;
    if (across < 0 || across >= 8 || (scene.hide_left_sprites && x < 8)) return {};
    if ((sprite.flags & Sprite::flip_x) != 0) across = 7 - across;
    if ((sprite.flags & Sprite::flip_y) != 0) down = scene.sprite_height() - 1 - down;
    return ink_of(scene.sprite_palettes, sprite.flags & Sprite::palette_bits,
                  scene.sprite_pattern(band, sprite, down).pixel(across, down % 8));
}

inline Colour plain_pixel(const Scene& scene, const Band& band, View<Sprite> on_line, int x,
                          int y) {
    const Ink background = background_ink(scene, band, x, y);
    // Only the first opaque sprite counts, even if the background hides it.
    for (const Sprite sprite : on_line) {
        const Ink ink = sprite_ink(scene, band, sprite, x, y);
        if (ink) return background && (sprite.flags & Sprite::behind) != 0 ? *background : *ink;
    }
    if (background) return *background;
    for (usize plane = scene.far_planes.size(); plane-- > 0;) {
        if (const Ink ink = far_ink(scene.far_planes[plane], x, y)) return *ink;
    }
    return scene.backdrop;
}

inline Picture plain_picture(const Scene& scene, SpriteLimit limit) {
    Picture picture{};
    usize band = 0;
    for (int y = 0; y < screen_height; ++y) {
        while (band + 1 < scene.bands.size() && y >= scene.bands[band + 1].top) ++band;
        std::vector<Sprite> on_line;
        for (const Sprite sprite : scene.sprites) {
            if (y > sprite.y && y <= sprite.y + scene.sprite_height() &&
                (limit == SpriteLimit::none || on_line.size() < sprites_per_line))
                on_line.push_back(sprite);
        }
        for (int x = 0; x < screen_width; ++x)
            picture[y][x] = plain_pixel(scene, scene.bands[band], on_line, x, y) % colour_count;
    }
    return picture;
}

}  // namespace sixty::reference
