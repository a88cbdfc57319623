// Turns a Scene into pixels by the rules of the NES picture chip, plus scroll bands and far planes.
// It paints each band back to front, a row of tiles at a time, and has no dot timing, sprite-0 hit
// or overflow flag.
#pragma once

#include <array>

#include "sixty/core/video/scene.hpp"

namespace sixty {

// Lines are aligned so that no vector store straddles two cache lines.
struct alignas(64) PictureLine : std::array<Colour, screen_width> {};
using Picture = std::array<PictureLine, screen_height>;

enum class SpriteLimit : u8 { eight_a_line, none };

// Both paths give the same pixels. The fastest uses AVX2 if the processor has it.
enum class PixelPath : u8 { fastest, portable };
// Returns whether this processor has a faster path than the portable one.
bool has_faster_pixel_path();

void render(const Scene& scene, Picture& picture, SpriteLimit limit = SpriteLimit::eight_a_line,
            PixelPath path = PixelPath::fastest);

// Converts a picture to a host's pixel format by looking up each colour in `table`. `pitch` is in
// pixels.
inline void to_pixels(const Picture& picture, const std::array<u32, colour_count>& table,
                      u32* pixels, usize pitch) {
    for (const PictureLine& line : picture) {
        for (usize x = 0; x < line.size(); ++x) pixels[x] = table[line[x]];
        pixels += pitch;
    }
}

}  // namespace sixty
