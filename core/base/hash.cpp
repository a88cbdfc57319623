#include "sixty/core/base/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sixty {

u64 hash_bytes(std::span<const std::byte> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace sixty
