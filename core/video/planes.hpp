// A pattern's two bit planes are held as 64-bit words, so that all eight rows are shifted, flipped
// or masked at once. Each byte is a row, with the top row in the lowest byte and the leftmost pixel
// in bit 7.
#pragma once

#include <cstring>

#include "sixty/core/video/pattern.hpp"

namespace sixty {

constexpr u64 all_eight(u8 value) {
    return value * 0x0101010101010101U;
}

// Both functions shift each row by 0 to 8 pixels. Pixels shifted out of a row are lost.
constexpr u64 slide_left(u64 rows, int pixels) {
    return rows << pixels & all_eight(static_cast<u8>(0xFF << pixels));
}

constexpr u64 slide_right(u64 rows, int pixels) {
    return rows >> pixels & all_eight(static_cast<u8>(0xFF >> pixels));
}

constexpr u64 mirrored(u64 rows) {
    rows = (rows & all_eight(0x0F)) << 4 | (rows >> 4 & all_eight(0x0F));
    rows = (rows & all_eight(0x33)) << 2 | (rows >> 2 & all_eight(0x33));
    return (rows & all_eight(0x55)) << 1 | (rows >> 1 & all_eight(0x55));
}

struct Planes {
    u64 low;
    u64 high;

    static Planes of(const Pattern& pattern) {
        Planes planes{};
        std::memcpy(&planes, &pattern, sizeof planes);
        return planes;
    }

    constexpr u64 opaque() const { return low | high; }
};

}  // namespace sixty
