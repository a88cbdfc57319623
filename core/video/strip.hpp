// A Strip is one row of a layer's tiles. Painting strips over what is behind them is nearly all of
// the picture chip's work, and the only part that has a vector path.
#pragma once

#include "sixty/core/video/picture_chip.hpp"
#include "sixty/core/video/planes.hpp"

namespace sixty {

// Only a colour's low six bits count.
constexpr Palettes masked(Palettes palettes) {
    for (Colour& colour : palettes) colour %= colour_count;
    return palettes;
}

struct Strip {
    // A strip is one tile wider than the screen, since its first and last tiles may be partly
    // hidden.
    static constexpr int across = screen_width / pattern_size + 1;

    const Pattern& pattern(int tile) const { return pick(patterns, tiles[tile].pattern); }
    int palette(int tile) const { return tiles[tile].palette & 3; }

    View<Pattern> patterns;
    // The spare tile lets the vector path read four at once.
    std::array<FarTile, across + 1> tiles{};
    Palettes colours{};  // Every entry is less than colour_count.
    int fine_x = 0;      // Pixels of the first tile that are off the screen.
    bool hide_left = false;
};

// Rows selects `count` rows of a tile, starting at row `first`, which is painted on `line`.
struct Rows {
    PictureLine* line;
    int first;
    int count;
};

// Each word holds one of the colours 1 to 3 for eight pixels, with the leftmost in the lowest byte.
using Inks = std::array<u64, 3>;

constexpr Inks inks_of(const Palettes& colours, int palette) {
    const Colour* const entries = &colours[4 * static_cast<usize>(palette)];
    return {all_eight(entries[1]), all_eight(entries[2]), all_eight(entries[3])};
}

// Paints the opaque pixels of a tile. `x` must be from 0 to 248.
void paint_tile(Rows rows, int x, Planes planes, const Inks& inks);

void paint_strip(Rows rows, const Strip& strip);
#ifdef __x86_64__
void paint_strip_with_avx2(Rows rows, const Strip& strip);
#endif

}  // namespace sixty
