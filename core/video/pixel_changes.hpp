// Converting a whole picture to pixels takes longer than painting it. A host that keeps its pixels
// from frame to frame can convert only what has changed.
#pragma once

#include "sixty/core/video/picture_chip.hpp"

namespace sixty {

// Gives the result of `to_pixels(picture, ...)`, if the pixels hold that of `to_pixels(before,
// ...)`.
void update_pixels(const Picture& before, const Picture& picture, const PixelTable& table,
                   u32* pixels, usize pitch, PixelPath path = PixelPath::fastest);

}  // namespace sixty
