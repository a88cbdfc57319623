// An 8x8 tile of 2-bit pixels in the NES layout: eight low-plane rows, then eight high-plane rows.
#pragma once

#include <array>

#include "sixty/core/base/integers.hpp"

namespace sixty {

inline constexpr int pattern_size = 8;

struct Pattern {
    std::array<u8, pattern_size> low{};  // Bit 7 is the leftmost pixel.
    std::array<u8, pattern_size> high{};

    constexpr int pixel(int x, int y) const {
        return (low[y] >> (7 - x) & 1) | (high[y] >> (7 - x) & 1) << 1;
    }

    // Sets a pixel by ORing in its bits, so the pixel must still be 0.
    constexpr void paint(int x, int y, int value) {
        low[y] |= static_cast<u8>((value & 1) << (7 - x));
        high[y] |= static_cast<u8>((value >> 1 & 1) << (7 - x));
    }

    friend bool operator==(const Pattern&, const Pattern&) = default;
};

using PatternBank = std::array<Pattern, 256>;

}  // namespace sixty
