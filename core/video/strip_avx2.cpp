// The vector path: what strip.cpp does, four tiles at a time.
#include "sixty/core/video/strip.hpp"

#ifdef __x86_64__
#include <immintrin.h>

namespace sixty {
namespace {

constexpr int tiles_at_once = 4;

[[gnu::target("avx2")]] inline __m256i load_pair(const void* lower, const void* upper) {
    return _mm256_loadu2_m128i(static_cast<const __m128i*>(upper),
                               static_cast<const __m128i*>(lower));
}

// Returns shuffle indices: for each pixel of a 128-bit lane, the byte of that lane's FarTiles that
// holds its palette.
[[gnu::target("avx2")]] inline __m256i palette_of_each_pixel(int fine_x) {
    static_assert(sizeof(FarTile) == 4 && offsetof(FarTile, palette) == 2);
    const __m256i pixels = _mm256_setr_epi64x(0x0706050403020100, 0x0F0E0D0C0B0A0908,
                                              0x0706050403020100, 0x0F0E0D0C0B0A0908);
    const __m256i tile_starts =
        _mm256_add_epi8(pixels, _mm256_set1_epi8(static_cast<char>(fine_x))) &
        _mm256_set1_epi8(0x18);
    return _mm256_srli_epi16(tile_starts, 1) | _mm256_set1_epi8(2);
}

// Returns 0xFF in each pixel whose bit is set in that row of its tile.
[[gnu::target("avx2")]] inline __m256i spread_row(__m256i plane, __m256i row_of_each_pixel) {
    const __m256i bit_of_each_pixel = _mm256_set1_epi64x(0x0102040810204080);
    return _mm256_cmpeq_epi8(_mm256_shuffle_epi8(plane, row_of_each_pixel) & bit_of_each_pixel,
                             bit_of_each_pixel);
}

}  // namespace

[[gnu::target("avx2")]] void paint_strip_with_avx2(Rows rows, const Strip& strip) {
    const View<Pattern> patterns = strip.patterns;
    const __m256i one = _mm256_set1_epi8(1);
    const __m256i colours = _mm256_broadcastsi128_si256(
        _mm_loadu_si128(reinterpret_cast<const __m128i*>(strip.colours.data())));
    const __m256i palette_places = palette_of_each_pixel(strip.fine_x);
    const __m256i shift_left = _mm256_set1_epi64x(strip.fine_x);
    const __m256i shift_right = _mm256_set1_epi64x(pattern_size - strip.fine_x);
    const __m256i from_left = _mm256_set1_epi8(static_cast<char>(0xFF << strip.fine_x));
    // A shuffle cannot cross between the 128-bit lanes, each of which holds two tiles.
    const __m256i first_row =
        _mm256_add_epi8(_mm256_setr_epi64x(0, 0x0808080808080808, 0, 0x0808080808080808),
                        _mm256_set1_epi8(static_cast<char>(rows.first)));
    __m256i shown = _mm256_setr_epi64x(strip.hide_left ? 0 : -1, -1, -1, -1);

    for (int tile = 0; tile + 1 < Strip::across;
         tile += tiles_at_once, shown = _mm256_set1_epi8(-1)) {
        const auto pattern = [&](int offset) {
            return &pick(patterns, strip.tiles[tile + offset].pattern);
        };
        const __m256i even = load_pair(pattern(0), pattern(2));
        const __m256i odd = load_pair(pattern(1), pattern(3));
        const __m256i next = load_pair(pattern(2), pattern(4));
        const __m256i any = even | odd | next;
        if (_mm256_testz_si256(any, any) != 0) continue;

        // Each pattern is shifted left by fine_x and filled from the next pattern. Then the low and
        // high bit planes are separated.
        const __m256i evens = (_mm256_sllv_epi64(even, shift_left) & from_left) |
                              (_mm256_srlv_epi64(odd, shift_right) & ~from_left);
        const __m256i odds = (_mm256_sllv_epi64(odd, shift_left) & from_left) |
                             (_mm256_srlv_epi64(next, shift_right) & ~from_left);
        const __m256i low = _mm256_unpacklo_epi64(evens, odds) & shown;
        const __m256i high = _mm256_unpackhi_epi64(evens, odds) & shown;

        const __m256i palettes =
            load_pair(&strip.tiles[tile], &strip.tiles[tile + 2]) & _mm256_set1_epi8(3);
        const __m256i entry = _mm256_slli_epi16(_mm256_shuffle_epi8(palettes, palette_places), 2);
        const __m256i first = _mm256_shuffle_epi8(colours, entry | one);
        const __m256i second = _mm256_shuffle_epi8(colours, entry | _mm256_set1_epi8(2));
        const __m256i third = _mm256_shuffle_epi8(colours, entry | _mm256_set1_epi8(3));

        __m256i row = first_row;
#pragma GCC unroll 8
        for (int line = 0; line < rows.count; ++line, row = _mm256_add_epi8(row, one)) {
            auto* const place = reinterpret_cast<__m256i*>(
                &rows.line[line][static_cast<usize>(tile) * pattern_size]);
            const __m256i is_odd = spread_row(low, row);
            _mm256_storeu_si256(
                place, _mm256_blendv_epi8(
                           _mm256_blendv_epi8(_mm256_loadu_si256(place), first, is_odd),
                           _mm256_blendv_epi8(second, third, is_odd), spread_row(high, row)));
        }
    }
}

}  // namespace sixty
#endif
