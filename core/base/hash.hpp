// The hash that identifies RAM, rules and images. It is not cryptographic.
#pragma once

#include <span>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// The console's hash function is 64-bit XXH3. Movies and cartridges store its results, so the
// algorithm can never change.
u64 hash_bytes(std::span<const std::byte> bytes);

}  // namespace sixty
