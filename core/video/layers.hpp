// Paints the layers of tiles, which are the background and the far planes, over the backdrop. For
// each slice of the screen it lists their strips from front to back, and hands those to a painter.
#pragma once

#include "sixty/core/video/paths.hpp"
#include "sixty/core/video/tile_cache.hpp"

namespace sixty {

void paint_layers(const Scene& scene, const TileCache& cache, SlicePainter& paint,
                  Picture& picture);

}  // namespace sixty
