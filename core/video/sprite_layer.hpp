// Clips the sprites, and has a painter put them over the finished layers of tiles.
// Sprites count against the limit of their lines in slot order, and are painted in the reverse
// order. Where a sprite is behind an opaque background it puts the background back, which is how a
// hidden sprite masks later ones.
#pragma once

#include "sixty/core/video/paths.hpp"

namespace sixty {

void paint_sprites(const Scene& scene, SpriteLimit limit, SpritePainter& paint, Picture& picture);

}  // namespace sixty
