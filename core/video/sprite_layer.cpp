#include "sixty/core/video/sprite_layer.hpp"

namespace sixty {

SpriteLayer::SpriteLayer(const Scene& scene, SpriteLimit limit)
    : scene_(&scene),
      most_on_a_line_(limit == SpriteLimit::eight_a_line ? sprites_per_line
                                                         : static_cast<u8>(scene.sprites.size())) {}

// Counts a sprite against the per-line limit. `lines` has a byte for each of the eight lines from
// `y` down, which is 0xFF if the sprite is on it. Returns the mask of those that still had room.
u64 SpriteLayer::take_lines(int y, u64 lines) {
    const auto before = sprites_on_line_.read<u64>(y);
    sprites_on_line_.write(y, before + (lines & all_eight(1)));
    const u64 full =
        (before + all_eight(static_cast<u8>(0x80 - most_on_a_line_))) >> 7 & all_eight(1);
    return lines & ~(full * 0xFF);
}

// Claims the opaque pixels, and returns those that no earlier sprite had claimed.
u64 SpriteLayer::claim(int x, int y, u64 opaque) {
    Column& left = claimed_[x / pattern_size];
    Column& right = claimed_[x / pattern_size + 1];
    const int fine_x = x % pattern_size;
    const auto on_left = left.read<u64>(y);
    const auto on_right = right.read<u64>(y);
    left.write(y, on_left | slide_right(opaque, fine_x));
    right.write(y, on_right | slide_left(opaque, pattern_size - fine_x));
    return opaque & ~(slide_left(on_left, fine_x) | slide_right(on_right, pattern_size - fine_x));
}

// Adds the eight rows of the sprite that start at `row`, clipped to the band.
void SpriteLayer::add(const Band& band, Sprite sprite, int row, int top, int bottom) {
    const int y = sprite.y + 1 + row;
    const int first = std::max(top - y, 0);
    const int rows = std::min(bottom - y, pattern_size) - first;
    if (rows <= 0) return;

    const bool upside_down = (sprite.flags & Sprite::flip_y) != 0;
    Planes planes = Planes::of(scene_->sprite_pattern(
        band, sprite, upside_down ? scene_->sprite_height() - 1 - row : row));
    if (upside_down) planes = {__builtin_bswap64(planes.low), __builtin_bswap64(planes.high)};
    if ((sprite.flags & Sprite::flip_x) != 0)
        planes = {mirrored(planes.low), mirrored(planes.high)};

    u64 shown = planes.opaque() & take_lines(y, ~u64{0} >> 8 * (pattern_size - rows) << 8 * first);
    if (scene_->hide_left_sprites && sprite.x < pattern_size)
        shown &= slide_right(~u64{0}, pattern_size - sprite.x);
    shown = claim(sprite.x, y, shown);
    if (shown == 0) return;

    // A sprite that overhangs the right edge is painted at x = 248 with its pixels shifted right,
    // so that the write stays within the line.
    const int overhang = std::max(sprite.x - (screen_width - pattern_size), 0);
    pieces_[count_++] = {
        {slide_right(planes.low & shown, overhang), slide_right(planes.high & shown, overhang)},
        static_cast<u8>(sprite.x - overhang),
        sprite.flags,
        static_cast<u8>(y + first),
        static_cast<u8>(first),
        static_cast<u8>(rows)};
}

void SpriteLayer::gather(const Band& band, int top, int bottom) {
    count_ = 0;
    const int height = scene_->sprite_height();
    for (const Sprite sprite : scene_->sprites) {
        if (sprite.y + 1 >= bottom || sprite.y + 1 + height <= top) continue;
        for (int row = 0; row < height; row += pattern_size) add(band, sprite, row, top, bottom);
    }
}

void SpriteLayer::paint(Picture& picture, bool behind) const {
    const Palettes colours = masked(scene_->sprite_palettes);
    for (const Piece& piece : std::span(pieces_).first(count_)) {
        if (((piece.flags & Sprite::behind) != 0) != behind) continue;
        paint_tile({&picture[piece.line], piece.first_row, piece.rows}, piece.x, piece.planes,
                   inks_of(colours, piece.flags & Sprite::palette_bits));
    }
}

}  // namespace sixty
