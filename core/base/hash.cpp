#include "sixty/core/base/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "sixty/core/base/hash_avx2.hpp"

namespace sixty {

u64 hash_bytes(std::span<const std::byte> bytes) {
#ifdef SIXTY_HASH_AVX2
    if (__builtin_cpu_supports("avx2")) return hash_with_avx2(bytes.data(), bytes.size());
#endif
    return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace sixty
