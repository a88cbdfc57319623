// Paints a slice of the layers of tiles. This is a part of painters.hpp.

using Quads = u32 __attribute__((vector_size(sizeof(Bytes))));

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
void paint_slice(View<Strip> strips, Colour backdrop, PictureLine* lines, const PictureLine* next) {
    for (usize x = 0; x < screen_width; x += sizeof(Bytes)) {
        // A host with many pictures seldom has this one in the cache.
        for (usize offset = 0; offset < sizeof(Pixels); offset += alignof(PictureLine))
            __builtin_prefetch(reinterpret_cast<const u8*>(next) + x * slice_height + offset, 1);
        Pixels pixels;
#pragma GCC unroll 8
        for (Bytes& line : pixels) line = Bytes{} + backdrop;
        // Each pixel takes its colour from the first strip that is opaque there. So a strip that
        // is blank or hidden in these columns costs little, and each pixel is stored only once.
        Words uncovered = ~Words{};
        for (const Strip& strip : strips) {
            Words low = load(&strip.low[x]);
            Words high = load(&strip.high[x]);
            Words open = uncovered;
            if (!strip.is_whole) {
                open &= Words(Quads{} + strip.lines);
                if (strip.moves_up) {
                    low <<= strip.distance;
                    high <<= strip.distance;
                } else {
                    low >>= strip.distance;
                    high >>= strip.distance;
                }
            }
            const Words opaque = (low | high) & open;
            if (is_zero(opaque)) continue;
            uncovered ^= opaque;
            add_strip(pixels, values_of(low & open, high & open), strip, x);
            if (is_zero(uncovered)) break;
        }
#pragma GCC unroll 8
        for (int y = 0; y < slice_height; ++y) std::memcpy(&lines[y][x], &pixels[y], sizeof(Bytes));
    }
}
