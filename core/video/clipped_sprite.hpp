// A ClippedSprite is what shows of one sprite in one band, cut down to size and ready to paint.
#pragma once

#include "sixty/core/video/scene.hpp"
#include "sixty/core/video/vectors.hpp"

namespace sixty {

inline constexpr int tallest_sprite = 2 * pattern_size;

// These say which bit of a row each of its eight pixels has.
inline constexpr u64 bits_in_order = 0x0102040810204080;
inline constexpr u64 bits_mirrored = 0x8040201008040201;

// A sprite that would overhang the screen is moved onto it, and its pixels the other way.
struct ClippedSprite {
    // A plane has a byte for each row, from the top, with the leftmost pixel in bit 7.
    u8x16 low;
    u8x16 high;
    u64 bits;  // As above, but with 0 for a column that is not shown.
    u8 x;
    u8 y;
    u8 flags;
    // A sprite that is behind the background has two more: the plane in which that is opaque, and
    // the rows of the picture without sprites.
    u8x16 hidden;
    std::array<u64, tallest_sprite> under;
};

}  // namespace sixty
