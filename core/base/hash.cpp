#include "sixty/core/base/hash.hpp"

#include <algorithm>
#include <array>

#define XXH_INLINE_ALL
#include <xxhash.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sixty {
namespace {

#ifdef __x86_64__
// A replay hashes all of RAM on every frame. xxHash picks its vector width when it is compiled, and
// a build for any x86-64 gets only 128 bits. So this is XXH3's loop for long input in AVX2, which
// is chosen at run time. The library still supplies the secret and the final mix.
//
// The input is read in stripes of 64 bytes, each into eight 64-bit sums. After every block of 16
// stripes the sums are scrambled. No lane depends on more than its neighbour, so each half of a
// stripe is a vector of its own.
class HalfOfSums {
public:
    [[gnu::target("avx2")]] explicit HalfOfSums(const u64* first)
        : sums_(load(first)), words_(_mm256_setzero_si256()) {}

    [[gnu::target("avx2")]] void add(const std::byte* input, const u8* secret) {
        const __m256i words = load(input);
        const __m256i keyed = words ^ load(secret);
        sums_ = _mm256_add_epi64(sums_, _mm256_mul_epu32(keyed, high_halves(keyed)));
        words_ = _mm256_add_epi64(words_, words);
    }

    [[gnu::target("avx2")]] void scramble(const u8* secret) {
        settle();
        const __m256i keyed = sums_ ^ _mm256_srli_epi64(sums_, 47) ^ load(secret);
        const __m256i prime = _mm256_set1_epi64x(XXH_PRIME32_1);
        sums_ =
            _mm256_add_epi64(_mm256_mul_epu32(keyed, prime),
                             _mm256_slli_epi64(_mm256_mul_epu32(high_halves(keyed), prime), 32));
    }

    [[gnu::target("avx2")]] void store(u64* first) {
        settle();
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(first), sums_);
    }

private:
    [[gnu::target("avx2")]] static __m256i load(const void* from) {
        return _mm256_loadu_si256(static_cast<const __m256i*>(from));
    }
    [[gnu::target("avx2")]] static __m256i high_halves(__m256i words) {
        return _mm256_shuffle_epi32(words, _MM_SHUFFLE(3, 3, 1, 1));
    }

    // Each word of input also counts in its neighbour's sum. One swap does for a whole block.
    [[gnu::target("avx2")]] void settle() {
        sums_ = _mm256_add_epi64(sums_, _mm256_shuffle_epi32(words_, _MM_SHUFFLE(1, 0, 3, 2)));
        words_ = _mm256_setzero_si256();
    }

    __m256i sums_;
    __m256i words_;
};

[[gnu::target("avx2"), gnu::flatten]] u64 hash_long_input_with_avx2(
    std::span<const std::byte> bytes) {
    constexpr usize stripe = 64;
    constexpr usize half = stripe / 2;
    constexpr usize stripes_a_block = 16;
    const u8* const secret = XXH3_kSecret;
    const u8* const last_secret = secret + sizeof XXH3_kSecret - stripe;

    std::array<u64, 8> sums = XXH3_INIT_ACC;
    HalfOfSums low(&sums[0]);
    HalfOfSums high(&sums[4]);
    // The last stripe is always the final 64 bytes, even if it overlaps the one before.
    const std::byte* next = bytes.data();
    for (usize left = (bytes.size() - 1) / stripe;; left -= stripes_a_block) {
        for (usize index = 0; index < std::min(left, stripes_a_block); ++index, next += stripe) {
            low.add(next, secret + 8 * index);
            high.add(next + half, secret + 8 * index + half);
        }
        if (left < stripes_a_block) break;
        low.scramble(last_secret);
        high.scramble(last_secret + half);
    }
    low.add(bytes.last(stripe).data(), last_secret - XXH_SECRET_LASTACC_START);
    high.add(bytes.last(half).data(), last_secret - XXH_SECRET_LASTACC_START + half);
    low.store(&sums[0]);
    high.store(&sums[4]);
    return XXH3_mergeAccs(sums.data(), secret + XXH_SECRET_MERGEACCS_START,
                          bytes.size() * XXH_PRIME64_1);
}
#endif

}  // namespace

u64 hash_bytes(std::span<const std::byte> bytes) {
#ifdef __x86_64__
    if (bytes.size() > XXH3_MIDSIZE_MAX && __builtin_cpu_supports("avx2"))
        return hash_long_input_with_avx2(bytes);
#endif
    return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace sixty
