// The picture chip's innermost loops, compiled once for each instruction set.
#pragma once

#include "sixty/core/video/clipped_sprite.hpp"
#include "sixty/core/video/picture_chip.hpp"
#include "sixty/core/video/strip.hpp"

namespace sixty {

// Paints every pixel of the slice that starts at `lines`. The strips are given from front to back.
// `next` is the slice that will be painted after it.
using SlicePainter = void(View<Strip> strips, Colour backdrop, PictureLine* lines,
                          const PictureLine* next);
// Paints the scene's clipped sprites, which are given from front to back too.
using SpritePainter = void(View<ClippedSprite> sprites, const Scene& scene, Picture& picture);

namespace portable {
SlicePainter paint_slice;
SpritePainter paint_clipped_sprites;
}  // namespace portable

#ifdef __x86_64__
namespace sse4 {
SlicePainter paint_slice;
SpritePainter paint_clipped_sprites;
}  // namespace sse4

namespace avx2 {
SlicePainter paint_slice;
SpritePainter paint_clipped_sprites;
// Converts to pixels what differs from `before`, or everything if that is null.
void convert(const Picture& picture, const PixelTable& table, u32* pixels, usize pitch,
             const Picture* before);
}  // namespace avx2
#endif

}  // namespace sixty
