#include "sixty/core/video/sprite_layer.hpp"

#include <tuple>
#include <utility>

namespace sixty {
namespace {

// Returns which of the 8x8 pixels at this place on the screen have an opaque background. Each byte
// is a row, with the top row in the lowest byte and the leftmost pixel in bit 7.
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

// Sixteen bytes of this, read at an offset, make a mask of a sprite's rows.
constexpr auto zeros_then_ones = [] {
    std::array<u8, 2 * tallest_sprite> table{};
    std::fill(table.begin() + tallest_sprite, table.end(), 0xFF);
    return table;
}();

// Returns 0xFF for each row from `first` down.
u8x16 rows_from(int first) {
    return read_at<u8x16>(&zeros_then_ones[tallest_sprite - first]);
}

u8x16 moved_down(u8x16 plane, int rows) {
    const std::array<u8x16, 2> padded = {u8x16{}, plane};
    return read_at<u8x16>(reinterpret_cast<const u8*>(padded.data()) + tallest_sprite - rows);
}

// Clips sprites to their bands, and counts them against the per-line limit.
class SpriteCutter {
public:
    SpriteCutter(const Scene& scene, SpriteLimit limit, const Picture& picture)
        : scene_(&scene),
          picture_(&picture),
          most_on_a_line_(limit == SpriteLimit::eight_a_line
                              ? sprites_per_line
                              : static_cast<u8>(scene.sprites.size())) {}

    // Returns the clipped sprites from front to back.
    View<ClippedSprite> cut(View<Sprite> sprites, const Band& band, LineRange lines) {
        ClippedSprite* end = clipped_.data();
        const int height = scene_->sprite_height();
        // A tall sprite has an even pattern and the next, from the table that bit 0 of its tile
        // picks.
        const int pair = scene_->tall_sprites ? 1 : 0;
        const auto table = [&](int odd) {
            return &scene_->pattern_table(band, pair != 0 ? odd : scene_->sprite_table);
        };
        const std::array<const PatternBank*, 2> tables = {table(0), table(1)};
        const u8x16 whole = ~rows_from(height);
        for (const Sprite sprite : sprites) {
            int top = sprite.y + 1;
            if (top >= lines.bottom || top + height <= lines.top) continue;
            const PatternBank& bank = *tables[sprite.tile & 1];
            auto [low, high] =
                planes_of(bank[sprite.tile & ~pair], bank[sprite.tile | pair], sprite.flags);
            u8x16 rows = whole;
            if (top < lines.top || top + height > lines.bottom) [[unlikely]] {
                const int overhang = std::max(top + height - screen_height, 0);
                const LineRange shown = lines.within({top, top + height});
                top -= overhang;
                low = moved_down(low, overhang);
                high = moved_down(high, overhang);
                rows = rows_from(shown.top - top) & ~rows_from(shown.bottom - top);
            }
            rows = take_lines(top, rows);
            ClippedSprite& clipped = *end++;
            clipped.low = low & rows;
            clipped.high = high & rows;
            std::tie(clipped.x, clipped.bits) = columns_of(sprite);
            clipped.y = static_cast<u8>(top);
            clipped.flags = sprite.flags;
            if ((sprite.flags & Sprite::behind) != 0) [[unlikely]]
                note_background(clipped, band);
        }
        return {clipped_.data(), end};
    }

private:
    // Returns the low and the high plane. A short sprite gives the same pattern twice.
    static std::array<u8x16, 2> planes_of(const Pattern& upper, const Pattern& lower, u8 flags) {
        auto first = read_at<u64x2>(&upper);
        auto second = read_at<u64x2>(&lower);
        if ((flags & Sprite::flip_y) != 0) [[unlikely]] {
            const auto flipped = [](u64x2 planes) {
                return u64x2{__builtin_bswap64(planes[0]), __builtin_bswap64(planes[1])};
            };
            std::tie(first, second) = std::pair(flipped(second), flipped(first));
        }
        return {u8x16(__builtin_shufflevector(first, second, 0, 2)),
                u8x16(__builtin_shufflevector(first, second, 1, 3))};
    }

    // `rows` has 0xFF for each line from `top` down that a sprite is on. Returns those that still
    // had room.
    u8x16 take_lines(int top, u8x16 rows) {
        const auto before = read_at<u8x16>(&sprites_on_line_[top]);
        write_at(&sprites_on_line_[top], before - rows);
        return rows & u8x16(before < most_on_a_line_);
    }

    // Returns the `x` and `bits` of the clipped sprite.
    std::pair<u8, u64> columns_of(Sprite sprite) const {
        const u64 bits = (sprite.flags & Sprite::flip_x) != 0 ? bits_mirrored : bits_in_order;
        if (sprite.x < pattern_size && scene_->hide_left_sprites)
            return {sprite.x, bits & ~(~u64{0} >> 8 * sprite.x)};
        constexpr u8 last_x = screen_width - pattern_size;
        if (sprite.x > last_x) return {last_x, bits << 8 * (sprite.x - last_x)};
        return {sprite.x, bits};
    }

    void note_background(ClippedSprite& clipped, const Band& band) const {
        clipped.hidden =
            u8x16(u64x2{background_mask(*scene_, band, clipped.x, clipped.y),
                        background_mask(*scene_, band, clipped.x, clipped.y + pattern_size)});
        for (int row = 0; row < scene_->sprite_height(); ++row)
            clipped.under[row] = read_at<u64>(&(*picture_)[clipped.y + row][clipped.x]);
    }

    const Scene* scene_;
    const Picture* picture_;
    u8 most_on_a_line_;
    // A short sprite on the last line counts itself, as 0, on eight more.
    std::array<u8, screen_height + pattern_size> sprites_on_line_{};
    std::array<ClippedSprite, std::tuple_size_v<decltype(Scene::sprites)>> clipped_;
};

}  // namespace

void paint_sprites(const Scene& scene, SpriteLimit limit, SpritePainter& paint, Picture& picture) {
    // Most games leave the last slots hidden, and then no band need look at them.
    View<Sprite> sprites = scene.sprites;
    while (!sprites.empty() && sprites.back().y >= screen_height - 1)
        sprites = sprites.first(sprites.size() - 1);
    SpriteCutter cutter(scene, limit, picture);
    int bottom = 0;
    for (usize number = 0; bottom < screen_height; ++number) {
        const int top = std::exchange(bottom, scene.lines_of(number).second);
        if (top != bottom)
            paint(cutter.cut(sprites, scene.bands[number], {top, bottom}), scene, picture);
    }
}

}  // namespace sixty
