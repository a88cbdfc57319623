// A fixed-size set of bits that can be stored in RAM. A bit that is out of range reads as clear,
// and setting it does nothing.
#pragma once

#include <array>

#include "sixty/core/base/field.hpp"

namespace sixty {

template <usize Size>
struct BitSet {
    static constexpr usize size = Size;

    std::array<u8, Size / 8> bytes{};

    constexpr bool has(usize bit) const {
        return bit < Size && (bytes[bit / 8] >> bit % 8 & 1) != 0;
    }
    constexpr void set(usize bit, bool value = true) {
        if (bit < Size && has(bit) != value) bytes[bit / 8] ^= static_cast<u8>(1 << bit % 8);
    }
};

// The tools show the set as an array of bytes.
template <usize Size>
struct detail::Elements<BitSet<Size>> {
    using Type = u8;
};

}  // namespace sixty
