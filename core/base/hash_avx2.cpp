#include "sixty/core/base/hash_avx2.hpp"

#ifdef SIXTY_HASH_AVX2
#define XXH_INLINE_ALL
#include <xxhash.h>

sixty::u64 sixty::hash_with_avx2(const void* bytes, usize size) {
    return XXH3_64bits(bytes, size);
}
#endif
