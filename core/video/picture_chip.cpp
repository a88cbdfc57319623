#include "sixty/core/video/picture_chip.hpp"

#include <algorithm>

#include "sixty/core/video/sprite_layer.hpp"

namespace sixty {
namespace {

// Expands a nametable row into FarTiles, so that the background is painted like a far plane.
void read_row(const Nametable& nametable, int row, FarTile* tiles) {
    const std::array<u8, Nametable::columns> patterns = nametable.tiles[row];
    std::array<u32, Nametable::columns / 4> fours{};
    for (int block = 0; block < std::ssize(fours); ++block)
        fours[block] =
            (nametable.palette(4 * block, row) | nametable.palette(4 * block + 2, row) << 16) *
            0x0101;
    const auto palettes = __builtin_bit_cast(std::array<u8, Nametable::columns>, fours);
    for (usize column = 0; column < patterns.size(); ++column)
        tiles[column] = {patterns[column], palettes[column]};
}

// Paints the lines of one band, from `top` up to but not including `bottom`.
struct BandPainter {
    Picture& picture;
    void (*paint)(Rows, const Strip&);
    int top;
    int bottom;

    // Calls `fill(row)` to fill the strip for each row of a layer's tiles, and paints it. The
    // layer's own first line is at `layer_top` on the screen.
    template <class Fill>
    void paint_rows(const Strip& strip, i64 layer_top, i64 layer_bottom, Fill fill) const {
        const i64 end = std::min<i64>(bottom, layer_bottom);
        for (i64 y = std::max<i64>(top, layer_top); y < end;) {
            const auto depth = static_cast<usize>(y - layer_top);
            const int first = static_cast<int>(depth % pattern_size);
            const int count = static_cast<int>(std::min<i64>(pattern_size - first, end - y));
            fill(depth / pattern_size);
            paint({&picture[y], first, count}, strip);
            y += count;
        }
    }

    void paint_far_plane(const FarPlane& plane) const {
        if (plane.columns <= 0 || plane.patterns.empty()) return;
        const usize columns = plane.columns;
        const usize first_column = wrap(floor_div(plane.scroll_x, pattern_size), plane.columns);
        const i64 height = static_cast<i64>(plane.tiles.size() / columns) * pattern_size;
        Strip strip{.patterns = plane.patterns,
                    .colours = masked(plane.palettes),
                    .fine_x = wrap(plane.scroll_x, pattern_size)};
        paint_rows(strip, plane.top, plane.top + height, [&](usize row) {
            for (usize place = 0, column = first_column; place < Strip::across; column = 0) {
                const usize run = std::min(columns - column, Strip::across - place);
                std::copy_n(&plane.tiles[row * columns + column], run, &strip.tiles[place]);
                place += run;
            }
        });
    }

    void paint_background(const Scene& scene, const Band& band) const {
        const int first_column = band.scroll_x / pattern_size % Nametable::columns;
        const usize first_page = band.scroll_x / screen_width;
        Strip strip{.patterns = scene.pattern_table(band, scene.background_table),
                    .colours = masked(scene.background_palettes),
                    .fine_x = band.scroll_x % pattern_size,
                    .hide_left = scene.hide_left_background};
        std::array<FarTile, usize{2} * Nametable::columns> both_pages;
        paint_rows(strip, -i64{band.scroll_y}, screen_height, [&](usize plane_row) {
            for (usize half = 0; half < 2; ++half) {
                read_row(scene.nametable_at(first_page + half, plane_row / Nametable::rows),
                         static_cast<int>(plane_row % Nametable::rows),
                         &both_pages[half * Nametable::columns]);
            }
            std::copy_n(&both_pages[first_column], Strip::across, strip.tiles.begin());
        });
    }
};

auto strip_painter([[maybe_unused]] PixelPath path) {
#ifdef __x86_64__
    if (path == PixelPath::fastest && has_faster_pixel_path()) return paint_strip_with_avx2;
#endif
    return paint_strip;
}

}  // namespace

bool has_faster_pixel_path() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

void render(const Scene& scene, Picture& picture, SpriteLimit limit, PixelPath path) {
    SpriteLayer sprites(scene, limit);
    for (usize number = 0; number < scene.bands.size(); ++number) {
        const auto [top, bottom] = scene.lines_of(number);
        if (top == bottom) continue;
        const BandPainter painter{picture, strip_painter(path), top, bottom};
        const Band& band = scene.bands[number];
        sprites.gather(band, top, bottom);

        std::memset(&picture[top], scene.backdrop % colour_count,
                    sizeof(PictureLine) * (bottom - top));
        for (const FarPlane& plane : scene.far_planes) painter.paint_far_plane(plane);
        sprites.paint(picture, true);
        painter.paint_background(scene, band);
        sprites.paint(picture, false);
    }
}

}  // namespace sixty
