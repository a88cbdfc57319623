// xxHash picks its vector width when it is compiled, so on x86-64 it is compiled a second time for
// AVX2. That halves the time of a hash, which a replay takes of all RAM on every frame.
#pragma once

#include "sixty/core/base/integers.hpp"

namespace sixty {

// This exists only if SIXTY_HASH_AVX2 is defined, and needs a processor that has AVX2.
u64 hash_with_avx2(const void* bytes, usize size);

}  // namespace sixty
