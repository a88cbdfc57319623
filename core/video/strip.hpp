// One row of a layer's tiles, and painting it over what is behind it. This is nearly all of the
// picture chip's work, and the only part that has a vector path.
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
    // The first and the last may each be partly off the screen.
    static constexpr int across = screen_width / pattern_size + 1;

    const Pattern& pattern(int tile) const { return pick(patterns, tiles[tile].pattern); }
    int palette(int tile) const { return tiles[tile].palette & 3; }

    View<Pattern> patterns;
    std::array<FarTile, across + 1> tiles{};  // The spare one lets four be read at once.
    Palettes colours{};                       // All under colour_count.
    int fine_x = 0;                           // Pixels of the first tile that are off the screen.
    bool hide_left = false;
};

// Some rows of a tile, and the line that the first of them goes on.
struct Rows {
    PictureLine* line;
    int first;
    int count;
};

// Colours 1 to 3, for each of eight pixels. The leftmost is the lowest byte.
using Inks = std::array<u64, 3>;

constexpr Inks inks_of(const Palettes& colours, int palette) {
    const Colour* const entries = &colours[4 * static_cast<usize>(palette)];
    return {all_eight(entries[1]), all_eight(entries[2]), all_eight(entries[3])};
}

// `x` is from 0 to 248.
void paint_tile(Rows rows, int x, Planes planes, const Inks& inks);

void paint_strip(Rows rows, const Strip& strip);
#ifdef __x86_64__
void paint_strip_with_avx2(Rows rows, const Strip& strip);
#endif

}  // namespace sixty
