// The picture chip paints the screen in slices of eight lines. A Strip is what one row of a layer's
// tiles shows in a slice.
//
// Its two bit planes are transposed: they have a byte for each column of pixels, with the top row
// in bit 7. So a vector of bytes holds all eight rows of its columns, and to scroll sideways is
// only to read from another address.
#pragma once

#include <algorithm>

#include "sixty/core/video/scene.hpp"
#include "sixty/core/video/vectors.hpp"

namespace sixty {

inline constexpr int slice_height = pattern_size;
// Scrolling shows parts of 33 tiles.
inline constexpr usize tiles_in_a_strip = screen_width / pattern_size + 1;

// A range of the screen's lines, from `top` up to but not including `bottom`.
struct LineRange {
    int top = 0;
    int bottom = 0;

    constexpr bool empty() const { return top >= bottom; }
    constexpr int count() const { return bottom - top; }
    constexpr LineRange within(LineRange other) const {
        return {std::max(top, other.top), std::min(bottom, other.bottom)};
    }
};

// Where a row of tiles is in memory.
struct TileRow {
    u8* low;
    u8* high;
    // For each tile, this is the index in a Palettes at which its own palette starts.
    u8* palettes;
};

struct Strip {
    // The planes start at the left edge of the screen, and the palettes with the tile that is
    // there.
    const u8* low;
    const u8* high;
    const u8* palettes;  // The painter may read 15 bytes beyond the last, and ignores them.
    usize fine_x;        // This many columns of the first tile are off the screen.
    // Each colour is XORed with the backdrop, and a transparent entry is 0.
    u8x16 colours;
    // Unless the strip fills the slice, it is moved up or down by `distance`, and then shows only
    // on `lines`. Those bits are in each of four bytes, so that one load can fill a vector with
    // them.
    bool is_whole;
    bool moves_up;
    u32 lines;
    u64 distance;
};

// Returns the pattern's low and high planes, transposed.
inline u64x2 transposed(const Pattern& pattern) {
    auto planes = read_at<u64x2>(&pattern);
    const auto swap_bits = [&](u64 mask, int distance) {
        const u64x2 difference = (planes ^ planes >> distance) & mask;
        planes ^= difference | difference << distance;
    };
    // This mirrors blocks of 4x4 bits about the diagonal, then 2x2 within those, then single bits.
    swap_bits(0x000000000F0F0F0F, 36);
    swap_bits(0x0000333300003333, 18);
    swap_bits(0x0055005500550055, 9);
    return planes;
}

}  // namespace sixty
