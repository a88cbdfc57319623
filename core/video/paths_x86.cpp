// The paths for x86-64 processors that have SSE4.1 or AVX2. Each is compiled for its own
// instruction set, and must not be called on a processor that lacks it.
#include "sixty/core/video/paths.hpp"

#ifdef __x86_64__
#include <immintrin.h>

#define SIXTY_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define SIXTY_BEGIN_TARGET(set) \
    SIXTY_PRAGMA(clang attribute push(__attribute__((target(set))), apply_to = function))
#define SIXTY_END_TARGET SIXTY_PRAGMA(clang attribute pop)
#else
#define SIXTY_BEGIN_TARGET(set) SIXTY_PRAGMA(GCC push_options) SIXTY_PRAGMA(GCC target(set))
#define SIXTY_END_TARGET SIXTY_PRAGMA(GCC pop_options)
#endif

SIXTY_BEGIN_TARGET("sse4.1")
namespace sixty::sse4 {

using Bytes = u8x16;
using Words = u64x2;

inline Bytes repeated(u8x16 lane) {
    return lane;
}

inline Bytes look_up(Bytes table, Bytes indices) {
    return Bytes(_mm_shuffle_epi8(__m128i(table), __m128i(indices)));
}

inline bool is_zero(Words words) {
    return _mm_testz_si128(__m128i(words), __m128i(words)) != 0;
}

#include "sixty/core/video/slice_painter.hpp"

}  // namespace sixty::sse4
SIXTY_END_TARGET

SIXTY_BEGIN_TARGET("avx2")
namespace sixty::avx2 {

using Bytes = u8 __attribute__((vector_size(32)));
using Words = u64 __attribute__((vector_size(32)));

inline Bytes repeated(u8x16 lane) {
    return Bytes(_mm256_broadcastsi128_si256(__m128i(lane)));
}

inline Bytes look_up(Bytes table, Bytes indices) {
    return Bytes(_mm256_shuffle_epi8(__m256i(table), __m256i(indices)));
}

inline bool is_zero(Words words) {
    return _mm256_testz_si256(__m256i(words), __m256i(words)) != 0;
}

#include "sixty/core/video/slice_painter.hpp"

void to_pixels(const Picture& picture, const PixelTable& table, u32* pixels, usize pitch) {
    // A shuffle looks up one channel of 16 colours, and gives 0 for a negative index. So a colour
    // is the XOR of an entry from its own quarter of the table and from each quarter before, if
    // each quarter holds its difference from the last.
    constexpr usize quarters = colour_count / 16;
    std::array<std::array<Bytes, quarters>, 3> channels{};
    for (usize colour = 0; colour < colour_count; ++colour) {
        const u32 difference = table[colour] ^ (colour < 16 ? 0 : table[colour - 16]);
        for (usize channel = 0; channel < channels.size(); ++channel) {
            Bytes& quarter = channels[channel][colour / 16];
            quarter[colour % 16] = quarter[colour % 16 + 16] =
                static_cast<u8>(difference >> 8 * channel);
        }
    }
    const auto top_bytes = __m256i(Bytes{} + static_cast<u8>(table[0] >> 24));
    // Bytes are interleaved within each lane, so the lanes first take turns at four pixels each.
    const __m256i by_turns = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7);
    for (const PictureLine& line : picture) {
        for (usize x = 0; x < line.size(); x += sizeof(Bytes)) {
            const auto colours =
                Bytes(_mm256_permutevar8x32_epi32(__m256i(load(&line[x])), by_turns));
            const auto channel = [&](usize number) {
                const auto& from = channels[number];
                return __m256i(look_up(from[0], colours) ^ look_up(from[1], colours - 16) ^
                               look_up(from[2], colours - 32) ^ look_up(from[3], colours - 48));
            };
            const auto store_sixteen = [&](usize place, __m256i low_halves, __m256i high_halves) {
                auto* const to = reinterpret_cast<__m256i*>(&pixels[place]);
                _mm256_storeu_si256(to, _mm256_unpacklo_epi16(low_halves, high_halves));
                _mm256_storeu_si256(to + 1, _mm256_unpackhi_epi16(low_halves, high_halves));
            };
            const __m256i first = channel(0);
            const __m256i second = channel(1);
            const __m256i third = channel(2);
            store_sixteen(x, _mm256_unpacklo_epi8(first, second),
                          _mm256_unpacklo_epi8(third, top_bytes));
            store_sixteen(x + 16, _mm256_unpackhi_epi8(first, second),
                          _mm256_unpackhi_epi8(third, top_bytes));
        }
        pixels += pitch;
    }
}

}  // namespace sixty::avx2
SIXTY_END_TARGET
#endif
