// The 128-bit vectors that GCC and clang offer on every processor. C++'s operators work on each
// element, and a cast from one kind to another keeps the bits.
#pragma once

#include <cstring>

#include "sixty/core/base/integers.hpp"

namespace sixty {

using u8x16 = u8 __attribute__((vector_size(16)));
using u16x8 = u16 __attribute__((vector_size(16)));
using u32x4 = u32 __attribute__((vector_size(16)));
using u64x2 = u64 __attribute__((vector_size(16)));

// These two need no alignment.
template <class Value>
Value read_at(const void* from) {
    Value value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <class Value>
void write_at(void* to, Value value) {
    std::memcpy(to, &value, sizeof value);
}

// These two interleave the bytes of the first halves of two vectors, or of their second halves.
inline u8x16 zip_low(u8x16 a, u8x16 b) {
    return __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

inline u8x16 zip_high(u8x16 a, u8x16 b) {
    return __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                                   31);
}

constexpr u64 all_eight(u8 value) {
    return value * 0x0101010101010101U;
}

}  // namespace sixty
