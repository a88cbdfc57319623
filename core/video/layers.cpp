#include "sixty/core/video/layers.hpp"

#include <optional>
#include <tuple>

namespace sixty {
namespace {

constexpr usize far_plane_count = std::tuple_size_v<decltype(Scene::far_planes)>;

u64x2 planes_of(const Pattern& pattern) {
    return transposed(pattern);
}

u64x2 planes_of(u64x2 already_transposed) {
    return already_transposed;
}

// Room for a row of tiles that is not in the cache. It is used too often to initialise.
struct RowBuffer {
    // Tiles are copied in pairs.
    alignas(16) std::array<u8, (tiles_in_a_strip + 1) * pattern_size> low;
    alignas(16) std::array<u8, (tiles_in_a_strip + 1) * pattern_size> high;
    // The background fills in two whole nametables' palettes, and the painter may read beyond them.
    alignas(16) std::array<u8, 2 * Nametable::columns + 16> palettes;

    TileRow row() { return {low.data(), high.data(), palettes.data()}; }
};

// What the background and the far planes have in common. The rest is as in a Strip.
struct Layer {
    LineRange shown;
    int top = 0;  // The line of the screen on which the layer's first row starts.
    usize fine_x = 0;
    u8x16 colours{};

    void set_colours(const Palettes& palettes, Colour backdrop) {
        constexpr u8 all = colour_count - 1;
        constexpr u8x16 opaque = {0, all, all, all, 0, all, all, all,
                                  0, all, all, all, 0, all, all, all};
        colours = (read_at<u8x16>(&palettes) ^ backdrop) & opaque;
    }
};

// Each kind of layer has a `read_row`, which returns the tiles in view, or nothing if it knows them
// to be blank.

class FarLayer : public Layer {
public:
    FarLayer(const Scene& scene, usize number, const TileCache& cache)
        : plane_(&scene.far_planes[number]) {
        const FarPlane& plane = *plane_;
        if (!is_on(plane)) return;
        const i64 height = static_cast<i64>(plane.tiles.size() / plane.columns) * pattern_size;
        top = plane.top;
        shown = LineRange{top, saturate<int>(top + height)}.within({0, screen_height});
        fine_x = wrap(plane.scroll_x, pattern_size);
        set_colours(plane.palettes, scene.backdrop);
        first_column_ = wrap(floor_div(plane.scroll_x, pattern_size), plane.columns);
        if (u8* const bytes = cache.find(plane)) unpacked_ = {plane, bytes, first_column_};
    }

    std::optional<TileRow> read_row(usize row, RowBuffer& buffer) const {
        if (!unpacked_) [[unlikely]] {
            if (!unpack_far_row(*plane_, row, first_column_, tiles_in_a_strip, buffer.row()))
                return std::nullopt;
            return buffer.row();
        }
        if (unpacked_.is_blank(row)) return std::nullopt;
        return unpacked_.row(row);
    }

private:
    const FarPlane* plane_;
    usize first_column_ = 0;
    UnpackedPlane unpacked_;
};

// The background, as one band shows it.
class BandLayer : public Layer {
public:
    BandLayer(const Scene& scene, usize number, const TileCache& cache)
        : bank_(&scene.pattern_table(scene.bands[number], scene.background_table)),
          cached_(cache.find(*bank_)),
          zero_is_blank_(bank_->front() == Pattern{}),
          hide_left_(scene.hide_left_background) {
        const Band& band = scene.bands[number];
        std::tie(shown.top, shown.bottom) = scene.lines_of(number);
        top = -band.scroll_y;
        fine_x = band.scroll_x % pattern_size;
        set_colours(scene.background_palettes, scene.backdrop);
        first_column_ = band.scroll_x / pattern_size % Nametable::columns;
        for (usize down = 0; down < 2; ++down) {
            for (usize across = 0; across < 2; ++across)
                nametables_[down][across] =
                    &scene.nametable_at(band.scroll_x / screen_width + across, down);
        }
    }

    std::optional<TileRow> read_row(usize background_row, RowBuffer& buffer) const {
        const auto [left, right] = nametables_[background_row / Nametable::rows % 2];
        const usize row = background_row % Nametable::rows;
        const auto sixteen = [&](const Nametable* nametable, usize column) {
            return read_at<u64x2>(&nametable->tiles[row][column]);
        };
        // Both nametables' pattern numbers, side by side, and then spare zeros.
        const std::array<u64x2, 5> numbers = {sixteen(left, 0), sixteen(left, 16),
                                              sixteen(right, 0), sixteen(right, 16)};
        const u64x2 any = numbers[0] | numbers[1] | numbers[2] | numbers[3];
        if (zero_is_blank_ && (any[0] | any[1]) == 0) return std::nullopt;

        copy_palettes(buffer, *left, *right, row);
        const u8* const in_view = reinterpret_cast<const u8*>(numbers.data()) + first_column_;
        if (cached_ != nullptr) {
            copy_patterns(buffer, *cached_, in_view);
        } else {
            copy_patterns(buffer, *bank_, in_view);
        }
        if (hide_left_) {
            write_at(&buffer.low[fine_x], u64{0});
            write_at(&buffer.high[fine_x], u64{0});
        }
        return TileRow{buffer.low.data(), buffer.high.data(), &buffer.palettes[first_column_]};
    }

private:
    // If both kinds of bank were inlined, GCC would read all the numbers first, and run out of
    // registers.
    template <class Bank>
    [[gnu::noinline]] static void copy_patterns(RowBuffer& buffer, const Bank& bank,
                                                const u8* numbers) {
#pragma GCC unroll 17
        for (usize tile = 0; tile < tiles_in_a_strip; tile += 2) {
            const u64x2 first = planes_of(bank[numbers[tile]]);
            const u64x2 second = planes_of(bank[numbers[tile + 1]]);
            write_at(&buffer.low[tile * pattern_size],
                     __builtin_shufflevector(first, second, 0, 2));
            write_at(&buffer.high[tile * pattern_size],
                     __builtin_shufflevector(first, second, 1, 3));
        }
    }

    // An attribute holds the palettes of four tiles of the row: one for the left two, and one for
    // the right two.
    static void copy_palettes(RowBuffer& buffer, const Nametable& left, const Nametable& right,
                              usize row) {
        const u64x2 attributes = u64x2{read_at<u64>(&left.attributes[row / 4 * 8]),
                                       read_at<u64>(&right.attributes[row / 4 * 8])} >>
                                 (row & 2) * 2;
        const u8x16 of_left_two = u8x16(attributes << 2) & 12;
        const u8x16 of_right_two = u8x16(attributes) & 12;
        const auto write_doubled = [&](usize column, u8x16 palettes) {
            write_at(&buffer.palettes[column], zip_low(palettes, palettes));
            write_at(&buffer.palettes[column + 16], zip_high(palettes, palettes));
        };
        write_doubled(0, zip_low(of_left_two, of_right_two));
        write_doubled(Nametable::columns, zip_high(of_left_two, of_right_two));
    }

    const PatternBank* bank_;
    const TransposedBank* cached_;
    bool zero_is_blank_;
    bool hide_left_;
    usize first_column_;
    std::array<std::array<const Nametable*, 2>, 2> nametables_;
};

// A Slice is eight lines of the screen, and the strips that show in them.
class Slice {
public:
    explicit Slice(int top) : lines_{top, top + slice_height} {}

    // Adds a strip for each of the layer's rows of tiles that shows in the slice, behind the rest.
    template <class Kind>
    void add(const Kind& layer) {
        if (layer.shown.top >= lines_.bottom || layer.shown.bottom <= lines_.top) return;
        const i64 depth = i64{lines_.top} - layer.top;
        const i64 row = depth >> 3;
        const int up = static_cast<int>(depth & 7);
        const bool fills = layer.shown.top <= lines_.top && layer.shown.bottom >= lines_.bottom;
        if (fills && up == 0) [[likely]]
            return add(layer, row, all_lines, 0);
        const LineRange shown = layer.shown.within(lines_);
        const int lines = shown.empty() ? 0 : from(shown.top) ^ from(shown.bottom);
        // Unless the layer's rows line up with the slices, the end of one row is followed by the
        // start of the next.
        const int of_next_row = (1 << up) - 1;
        if ((lines & ~of_next_row) != 0) add(layer, row, lines & ~of_next_row, up);
        if ((lines & of_next_row) != 0) add(layer, row + 1, lines & of_next_row, up - pattern_size);
    }

    View<Strip> strips() const { return {strips_.data(), count_}; }

private:
    static constexpr int all_lines = 0xFF;
    // The background may have a band on each line, and a far plane may have two rows in a slice.
    static constexpr usize most_strips = slice_height + 2 * far_plane_count;

    // Returns the bits of this line and those below it.
    int from(int line) const { return all_lines >> (line - lines_.top); }

    template <class Kind>
    void add(const Kind& layer, usize row, int lines, int up) {
        // The count is read once, since the compiler must assume that writing tiles may change it.
        const usize count = count_;
        const std::optional<TileRow> tiles = layer.read_row(row, buffers_[count]);
        if (!tiles) return;
        count_ = count + 1;
        strips_[count] = {.low = tiles->low + layer.fine_x,
                          .high = tiles->high + layer.fine_x,
                          .palettes = tiles->palettes,
                          .fine_x = layer.fine_x,
                          .colours = layer.colours,
                          .is_whole = lines == all_lines,
                          .moves_up = up > 0,
                          .lines = static_cast<u32>(all_eight(static_cast<u8>(lines))),
                          .distance = static_cast<u64>(magnitude(up))};
    }

    LineRange lines_;
    usize count_ = 0;
    std::array<Strip, most_strips> strips_;
    std::array<RowBuffer, most_strips> buffers_;
};

}  // namespace

[[gnu::flatten]] void paint_layers(const Scene& scene, const TileCache& cache, SlicePainter& paint,
                                   Picture& picture) {
    const std::array<FarLayer, far_plane_count> nearest_first = {
        {{scene, 2, cache}, {scene, 1, cache}, {scene, 0, cache}}};
    usize band_number = 0;
    BandLayer band(scene, band_number, cache);
    for (int top = 0; top < screen_height; top += slice_height) {
        Slice slice(top);
        for (;; band = {scene, ++band_number, cache}) {
            slice.add(band);
            if (band.shown.bottom >= top + slice_height) break;
        }
#pragma GCC unroll 3
        for (const FarLayer& layer : nearest_first) slice.add(layer);
        paint(slice.strips(), scene.backdrop % colour_count, &picture[top],
              &picture[(top + slice_height) % screen_height]);
    }
}

}  // namespace sixty
