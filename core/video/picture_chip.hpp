// Turns a Scene into pixels by the rules of the NES picture chip, plus scroll bands and far planes.
// It paints the layers of tiles eight lines at a time, and then the sprites. It has no dot timing,
// sprite-0 hit or overflow flag.
#pragma once

#include <array>

#include "sixty/core/video/scene.hpp"

namespace sixty {

// Lines are aligned so that no vector store straddles two cache lines.
struct alignas(64) PictureLine : std::array<Colour, screen_width> {};
using Picture = std::array<PictureLine, screen_height>;

enum class SpriteLimit : u8 { eight_a_line, none };

// Every path gives the same pixels. On x86-64 the first uses AVX2 and the second SSE4.1, and a
// processor that lacks one takes the next. Other processors have only the portable path.
enum class PixelPath : u8 { fastest, vectors_of_128_bits, portable };
inline constexpr std::array pixel_paths = {PixelPath::fastest, PixelPath::vectors_of_128_bits,
                                           PixelPath::portable};

class TileCache;

void render(const Scene& scene, Picture& picture, SpriteLimit limit = SpriteLimit::eight_a_line,
            PixelPath path = PixelPath::fastest);
// This gives the same picture, in under half the time if the scene's art is in the cache.
void render(const Scene& scene, const TileCache& cache, Picture& picture,
            SpriteLimit limit = SpriteLimit::eight_a_line, PixelPath path = PixelPath::fastest);

// Each entry is a host's pixel for that colour. All must have the same top byte.
using PixelTable = std::array<u32, colour_count>;

// Converts a picture to a host's pixel format. `pitch` is in pixels.
void to_pixels(const Picture& picture, const PixelTable& table, u32* pixels, usize pitch,
               PixelPath path = PixelPath::fastest);

}  // namespace sixty
