// Paints a slice, with vectors of any width. A compiler gives each function one instruction set, so
// this file is included once for each set, inside its namespace. A vector has one or two lanes of
// 16 bytes. The includer first includes paths.hpp, and defines:
//
//   Bytes, Words             a vector of u8, and the same of u64
//   repeated(lane)           a vector with that in every lane
//   look_up(table, indices)  for each index, from 0 to 15, that byte of the same lane of `table`
//   is_zero(words)           whether every bit is 0

using Quads = u32 __attribute__((vector_size(sizeof(Bytes))));

// This is read_at, which is not compiled for this instruction set.
inline Words load(const u8* from) {
    Words words{};
    std::memcpy(&words, from, sizeof words);
    return words;
}

// The pixels of a slice, as wide as one vector. They are meant to stay in registers.
using Pixels = std::array<Bytes, slice_height>;

// Each byte holds the values of four pixels of a column, with the uppermost in its top two bits.
// One vector has the slice's even lines, and the other its odd lines.
using Values = std::array<Words, 2>;

// The planes trade half of their bits, which brings the two bits of each pixel together.
inline Values values_of(Words low, Words high) {
    const Words traded = (low >> 1 ^ high) & all_eight(0x55);
    return {high ^ traded, low ^ (traded + traded)};
}

// Entry n is n / Divisor.
template <usize Divisor>
inline constexpr auto quotients = [] {
    std::array<u8, 64> table{};
    for (usize n = 0; n < table.size(); ++n) table[n] = static_cast<u8>(n / Divisor);
    return table;
}();

// XORs each pixel with its colour. An index into `colours` is a column's palette and a value.
inline void add_with_any_palettes(Pixels& pixels, Values values, Bytes colours, Bytes palettes) {
#pragma GCC unroll 8
    for (int y = 0; y < slice_height; ++y)
        pixels[y] ^= look_up(colours, palettes | (Bytes(values[y % 2] >> (6 - y / 2 * 2)) & 3));
}

// With a single palette, an index has room for two pixels, which nearly halves the work.
inline void add_with_one_palette(Pixels& pixels, Values values, u32 palette) {
    const auto by_low_bits = Bytes(Quads{} + palette);
    const Bytes by_high_bits = look_up(by_low_bits, repeated(read_at<u8x16>(&quotients<4>)));
#pragma GCC unroll 4
    for (const int y : {0, 4, 1, 5}) {
        // Each index holds the values of lines y and y + 2.
        const Bytes pairs =
            Bytes(y < 4 ? (values[y % 2] & all_eight(0xF0)) >> 4 : values[y % 2] & all_eight(0x0F));
        pixels[y] ^= look_up(by_high_bits, pairs);
        pixels[y + 2] ^= look_up(by_low_bits, pairs);
    }
}

inline void add_strip(Pixels& pixels, Values values, const Strip& strip, usize x) {
    // A vector spans three tiles or five, and each one's palette is compared with the next.
    using Tiles = std::conditional_t<sizeof(Bytes) == 16, u16, u32>;
    const u8* const palettes = &strip.palettes[x / pattern_size];
    if (read_at<Tiles>(palettes) == read_at<Tiles>(palettes + 1)) [[likely]] {
        add_with_one_palette(pixels, values,
                             read_at<u32>(reinterpret_cast<const u8*>(&strip.colours) + *palettes));
    } else {
        const auto tile_of_each_column = Bytes(load(&quotients<pattern_size>[strip.fine_x]));
        add_with_any_palettes(pixels, values, repeated(strip.colours),
                              look_up(repeated(read_at<u8x16>(palettes)), tile_of_each_column));
    }
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each inclusion is in a namespace of its own.
void paint_slice(View<Strip> strips, Colour backdrop, PictureLine* lines) {
    for (usize x = 0; x < screen_width; x += sizeof(Bytes)) {
        Pixels pixels;
#pragma GCC unroll 8
        for (Bytes& line : pixels) line = Bytes{} + backdrop;
        // Each pixel takes its colour from the first strip that is opaque there. So a strip that
        // is blank or hidden in these columns costs little, and each pixel is stored only once.
        Words uncovered = ~Words{};
        for (const Strip& strip : strips) {
            Words low = load(&strip.low[x]);
            Words high = load(&strip.high[x]);
            if (strip.lines != Strip::all_lines) [[unlikely]] {
                const auto shown = Words(Bytes{} + strip.lines);
                low = low << strip.up >> strip.down & shown;
                high = high << strip.up >> strip.down & shown;
            }
            const Words opaque = (low | high) & uncovered;
            if (is_zero(opaque)) continue;
            uncovered ^= opaque;
            add_strip(pixels, values_of(low & opaque, high & opaque), strip, x);
            if (is_zero(uncovered)) break;
        }
#pragma GCC unroll 8
        for (int y = 0; y < slice_height; ++y) std::memcpy(&lines[y][x], &pixels[y], sizeof(Bytes));
    }
}
