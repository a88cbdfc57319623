#pragma once

#include <span>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// 64-bit XXH3. Movies and cartridges store it, so it can never change.
u64 hash_bytes(std::span<const std::byte> bytes);

}  // namespace sixty
