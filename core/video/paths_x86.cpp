// The paths for x86-64 processors that have SSE4.1 or AVX2. Each is compiled for its own
// instruction set, and must not be called on a processor that lacks it.
#include "sixty/core/video/paths.hpp"

#ifdef __x86_64__
#include <bit>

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

// GCC would build a plain vector of the rows on the stack, and stall on reading it back.
inline Words read_rows(const u8* from) {
    return Words(_mm_unpacklo_epi64(_mm_loadu_si64(from), _mm_loadu_si64(from + screen_width)));
}

inline Bytes select(Bytes mask, Bytes where_set, Bytes elsewhere) {
    return Bytes(_mm_blendv_epi8(__m128i(elsewhere), __m128i(where_set), __m128i(mask)));
}

#include "sixty/core/video/painters.hpp"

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

inline Words read_rows(const u8* from) {
    return Words(_mm256_setr_m128i(__m128i(sse4::read_rows(from)),
                                   __m128i(sse4::read_rows(from + 2 * screen_width))));
}

inline Bytes select(Bytes mask, Bytes where_set, Bytes elsewhere) {
    return Bytes(_mm256_blendv_epi8(__m256i(elsewhere), __m256i(where_set), __m256i(mask)));
}

#include "sixty/core/video/painters.hpp"

// Turns 32 colours at a time into pixels.
class PixelConverter {
public:
    // A shuffle looks up one channel of 16 colours, and gives 0 for a negative index. So a colour
    // is the XOR of an entry from its own quarter of the table and from each quarter before, if
    // each quarter holds its difference from the last.
    explicit PixelConverter(const PixelTable& table)
        : top_bytes_(Bytes{} + static_cast<u8>(table[0] >> 24)) {
        for (usize channel = 0; channel < channels_.size(); ++channel) {
            std::array<u8, 16 + colour_count> levels{};
            for (usize colour = 0; colour < colour_count; ++colour)
                levels[16 + colour] = static_cast<u8>(table[colour] >> 8 * channel);
            for (usize quarter = 0; quarter < 4; ++quarter) {
                channels_[channel][quarter] = repeated(read_at<u8x16>(&levels[16 * quarter + 16]) ^
                                                       read_at<u8x16>(&levels[16 * quarter]));
            }
        }
    }

    void convert(const Colour* from, u32* pixels) const {
        // Bytes are interleaved within each lane, so the lanes first take turns at four pixels.
        const auto colours = Bytes(_mm256_permutevar8x32_epi32(
            __m256i(load(from)), _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7)));
        const __m256i first = levels(0, colours);
        const __m256i second = levels(1, colours);
        const __m256i third = levels(2, colours);
        const auto fourth = __m256i(top_bytes_);
        store_16(pixels, _mm256_unpacklo_epi8(first, second), _mm256_unpacklo_epi8(third, fourth));
        store_16(pixels + 16, _mm256_unpackhi_epi8(first, second),
                 _mm256_unpackhi_epi8(third, fourth));
    }

private:
    __m256i levels(usize channel, Bytes colours) const {
        const auto& quarters = channels_[channel];
        return __m256i(look_up(quarters[0], colours) ^ look_up(quarters[1], colours - 16) ^
                       look_up(quarters[2], colours - 32) ^ look_up(quarters[3], colours - 48));
    }

    static void store_16(u32* pixels, __m256i low_halves, __m256i high_halves) {
        auto* const to = reinterpret_cast<__m256i*>(pixels);
        _mm256_storeu_si256(to, _mm256_unpacklo_epi16(low_halves, high_halves));
        _mm256_storeu_si256(to + 1, _mm256_unpackhi_epi16(low_halves, high_halves));
    }

    std::array<std::array<Bytes, 4>, 3> channels_;
    Bytes top_bytes_;
};

// Compares `Count` vectors. Each gets an equal share of each lane of the result, which is 0 only if
// it is the same in both. Packing halves the shares, and never turns a difference into 0.
template <usize Count>
__m256i differences(const Colour* left, const Colour* right) {
    if constexpr (Count == 1) {
        return __m256i(load(left) ^ load(right));
    } else {
        constexpr usize half = Count / 2 * sizeof(Bytes);
        return _mm256_packs_epi16(differences<Count / 2>(left, right),
                                  differences<Count / 2>(left + half, right + half));
    }
}

// Returns a bit for each of 64 vectors that differs.
inline u64 changed_vectors(const Colour* left, const Colour* right) {
    u64 same = 0;
    for (usize first = 0; first < 64; first += 16) {
        const usize place = first * sizeof(Bytes);
        const __m256i lanes = differences<16>(left + place, right + place);
        const __m128i either = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
        same |= static_cast<u64>(_mm_movemask_epi8(_mm_cmpeq_epi8(either, __m128i{}))) << first;
    }
    return ~same;
}

[[gnu::flatten]] void convert(const Picture& picture, const PixelTable& table, u32* pixels,
                              usize pitch, const Picture* before) {
    const PixelConverter converter(table);
    for (usize top = 0; top < screen_height; top += slice_height) {
        const auto* const colours = reinterpret_cast<const Colour*>(&picture[top]);
        u64 changed =
            before == nullptr
                ? ~u64{0}
                : changed_vectors(colours, reinterpret_cast<const Colour*>(&(*before)[top]));
        for (; changed != 0; changed &= changed - 1) {
            const usize place = std::countr_zero(changed) * sizeof(Bytes);
            converter.convert(colours + place,
                              &pixels[(top + place / screen_width) * pitch + place % screen_width]);
        }
    }
}

}  // namespace sixty::avx2
SIXTY_END_TARGET
#endif
