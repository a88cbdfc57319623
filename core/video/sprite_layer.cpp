#include "sixty/core/video/sprite_layer.hpp"

#include "sixty/core/video/strip.hpp"
#include "sixty/core/video/vectors.hpp"

namespace sixty {
namespace {

// In this file a 64-bit word is often an 8x8 bit plane, laid out as in a Pattern: each byte is a
// row, with the top row in the lowest byte and the leftmost pixel in bit 7.

// Returns which of the 8x8 pixels at this place on the screen have an opaque background.
u64 background_mask(const Scene& scene, const Band& band, int x, int y) {
    const PatternBank& patterns = scene.pattern_table(band, scene.background_table);
    const auto tile = [&](usize column, usize row) {
        const Nametable& nametable =
            scene.nametable_at(column / Nametable::columns, row / Nametable::rows);
        const u8 number = nametable.tiles[row % Nametable::rows][column % Nametable::columns];
        return read_at<u64>(&patterns[number].low) | read_at<u64>(&patterns[number].high);
    };
    const int left = x + band.scroll_x;
    const int fine_x = left % pattern_size;
    const u64 from_left = all_eight(static_cast<u8>(0xFF << fine_x));
    const auto across = [&](usize row) {
        return (tile(left / pattern_size, row) << fine_x & from_left) |
               (tile(left / pattern_size + 1, row) >> (pattern_size - fine_x) & ~from_left);
    };
    const int top = y + band.scroll_y;
    const int fine_y = top % pattern_size;
    u64 opaque = across(top / pattern_size) >> 8 * fine_y;
    if (fine_y != 0) opaque |= across(top / pattern_size + 1) << 8 * (pattern_size - fine_y);
    if (scene.hide_left_background && x < pattern_size)
        opaque &= all_eight(static_cast<u8>(0xFF >> (pattern_size - x)));
    return opaque;
}

// The 8x8 pixels of a piece are held two rows to a vector.
using RowPairs = std::array<u8x16, pattern_size / 2>;

// Returns 0xFF for each pixel whose bit in the plane is 0. `bits` says which bit of a row each
// pixel has.
inline RowPairs zero_bits_of(u64 plane, u64 bits) {
    const auto rows = u8x16(u64x2{plane, 0});
    const auto twos = u16x8(zip_low(rows, rows));
    const auto upper = u32x4(__builtin_shufflevector(twos, twos, 0, 0, 1, 1, 2, 2, 3, 3));
    const auto lower = u32x4(__builtin_shufflevector(twos, twos, 4, 4, 5, 5, 6, 6, 7, 7));
    const auto clear = [&](u32x4 eights) { return u8x16(u8x16(u64x2(eights) & bits) == 0); };
    return {clear(__builtin_shufflevector(upper, upper, 0, 0, 1, 1)),
            clear(__builtin_shufflevector(upper, upper, 2, 2, 3, 3)),
            clear(__builtin_shufflevector(lower, lower, 0, 0, 1, 1)),
            clear(__builtin_shufflevector(lower, lower, 2, 2, 3, 3))};
}

inline u8x16 select(u8x16 mask, u8x16 where_set, u8x16 elsewhere) {
    return elsewhere ^ ((where_set ^ elsewhere) & mask);
}

// These say which bit of a row each of its eight pixels has.
constexpr u64 bits_in_order = 0x0102040810204080;
constexpr u64 bits_mirrored = 0x8040201008040201;

// A Piece is what shows of one 8x8 pattern of a sprite. One that would overhang the screen is moved
// onto it, and its pixels the other way.
struct Piece {
    u64 low;
    u64 high;
    u64 bits;  // As above, but with 0 for a column that is not shown.
    int x;
    int y;
    u8 flags;
    // For a sprite behind the background: where that is opaque, and the picture without sprites.
    u64 hidden;
    RowPairs under;
};

class SpritePainter {
public:
    SpritePainter(const Scene& scene, SpriteLimit limit, Picture& picture)
        : scene_(&scene),
          picture_(&picture),
          most_on_a_line_(limit == SpriteLimit::eight_a_line
                              ? sprites_per_line
                              : static_cast<u8>(scene.sprites.size())) {
        for (usize entry = 0; entry < inks_.size(); ++entry)
            inks_[entry] = all_eight(scene.sprite_palettes[entry] % colour_count);
    }

    void paint_band(const Band& band, LineRange lines) {
        Piece* end = pieces_.data();
        const int height = scene_->sprite_height();
        for (const Sprite sprite : scene_->sprites) {
            const int top = sprite.y + 1;
            if (top >= lines.bottom || top + height <= lines.top) continue;
            const bool upside_down = (sprite.flags & Sprite::flip_y) != 0;
            const Pattern* const patterns = &scene_->sprite_pattern(band, sprite, 0);
            const auto [x, bits] = columns_of(sprite);
            for (int row = 0; row < height; row += pattern_size) {
                const Pattern& pattern =
                    patterns[(upside_down ? height - 1 - row : row) / pattern_size];
                Piece& piece = *end;
                piece.x = x;
                piece.bits = bits;
                piece.flags = sprite.flags;
                if (!cut_rows(pattern, top + row, lines, piece)) continue;
                if ((sprite.flags & Sprite::behind) != 0) {
                    piece.hidden = background_mask(*scene_, band, x, piece.y);
                    piece.under = read_pixels(piece);
                }
                ++end;
            }
        }
        while (end != pieces_.data()) paint(*--end);
    }

private:
    // Counts a sprite against the per-line limit. `rows` has a byte for each of the eight lines
    // from `y` down, which is 0xFF if the sprite is on it. Returns those that still had room.
    u64 take_lines(int y, u64 rows) {
        const auto before = read_at<u64>(&sprites_on_line_[y]);
        write_at(&sprites_on_line_[y], before + (rows & all_eight(1)));
        const u64 full =
            (before + all_eight(static_cast<u8>(0x80 - most_on_a_line_))) >> 7 & all_eight(1);
        return rows & ~(full * 0xFF);
    }

    // Returns the `x` and `bits` of the sprite's pieces.
    std::pair<int, u64> columns_of(Sprite sprite) const {
        const u64 bits = (sprite.flags & Sprite::flip_x) != 0 ? bits_mirrored : bits_in_order;
        if (sprite.x < pattern_size && scene_->hide_left_sprites)
            return {sprite.x, bits & ~(~u64{0} >> 8 * sprite.x)};
        constexpr int last_x = screen_width - pattern_size;
        if (sprite.x > last_x) return {last_x, bits << 8 * (sprite.x - last_x)};
        return {sprite.x, bits};
    }

    // Sets the piece's `y` and planes, keeping the rows that are in the band and within the
    // per-line limit. Returns whether any pixel is left.
    bool cut_rows(const Pattern& pattern, int y, LineRange band, Piece& piece) {
        u64 low = read_at<u64>(&pattern.low);
        u64 high = read_at<u64>(&pattern.high);
        if ((piece.flags & Sprite::flip_y) != 0) {
            low = __builtin_bswap64(low);
            high = __builtin_bswap64(high);
        }
        u64 rows = ~u64{0};
        if (y < band.top || y + pattern_size > band.bottom) [[unlikely]] {
            const LineRange lines = band.within({y, y + pattern_size});
            if (lines.empty()) return false;
            const int overhang = std::max(y + pattern_size - screen_height, 0);
            y -= overhang;
            low <<= 8 * overhang;
            high <<= 8 * overhang;
            rows = rows >> 8 * (pattern_size - lines.count()) << 8 * (lines.top - y);
        }
        rows = take_lines(y, rows);
        piece.y = y;
        piece.low = low & rows;
        piece.high = high & rows;
        return ((low | high) & rows) != 0;
    }

    RowPairs read_pixels(const Piece& piece) const {
        const auto row = [&](int y) { return read_at<u64>(&(*picture_)[piece.y + y][piece.x]); };
        return {u8x16(u64x2{row(0), row(1)}), u8x16(u64x2{row(2), row(3)}),
                u8x16(u64x2{row(4), row(5)}), u8x16(u64x2{row(6), row(7)})};
    }

    void paint(const Piece& piece) {
        const auto ink = [&](usize value) {
            return u8x16(u64x2{} + inks_[4 * (piece.flags & Sprite::palette_bits) + value]);
        };
        const RowPairs no_low = zero_bits_of(piece.low, piece.bits);
        const RowPairs no_high = zero_bits_of(piece.high, piece.bits);
        RowPairs pixels = read_pixels(piece);
#pragma GCC unroll 4
        for (usize pair = 0; pair < pixels.size(); ++pair) {
            pixels[pair] = select(no_high[pair], select(no_low[pair], pixels[pair], ink(1)),
                                  select(no_low[pair], ink(2), ink(3)));
        }
        if ((piece.flags & Sprite::behind) != 0) {
            const RowPairs in_view = zero_bits_of(piece.hidden, bits_in_order);
#pragma GCC unroll 4
            for (usize pair = 0; pair < pixels.size(); ++pair) {
                pixels[pair] = select(in_view[pair] | (no_low[pair] & no_high[pair]), pixels[pair],
                                      piece.under[pair]);
            }
        }
        PictureLine* const lines = &(*picture_)[piece.y];
        const usize x = piece.x;
#pragma GCC unroll 8
        for (usize y = 0; y < pattern_size; ++y)
            write_at(&lines[y][x], u64x2(pixels[y / 2])[y % 2]);
    }

    const Scene* scene_;
    Picture* picture_;
    u8 most_on_a_line_;
    std::array<u64, std::tuple_size_v<Palettes>> inks_;  // Each is a colour, eight times over.
    std::array<u8, screen_height> sprites_on_line_{};
    std::array<Piece, 2 * std::tuple_size_v<decltype(Scene::sprites)>> pieces_;
};

}  // namespace

void paint_sprites(const Scene& scene, SpriteLimit limit, Picture& picture) {
    SpritePainter painter(scene, limit, picture);
    for (usize number = 0; number < scene.bands.size(); ++number) {
        const auto [top, bottom] = scene.lines_of(number);
        if (top != bottom) painter.paint_band(scene.bands[number], {top, bottom});
    }
}

}  // namespace sixty
