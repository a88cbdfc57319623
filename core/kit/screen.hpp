// Shows one of the cartridge's still screens, such as its title.
#pragma once

#include "sixty/core/kit/map_painter.hpp"
#include "sixty/core/kit/parallax.hpp"
#include "sixty/core/kit/text.hpp"

namespace sixty {

// Takes an enumerator of the schema's `screens`, and returns a writer for text over it. `drift`
// scrolls its far planes.
template <class Screen>
TextWriter paint_screen(const Art& art, Scene& scene, Screen screen, u32 time, int drift = 0) {
    const MapArt& map = pick(art.screens, index_of(screen));
    show_far_planes(scene, art, map, drift);
    MapPainter(scene, scene.bands[0], art, map, 0, time).paint();
    return {art, scene};
}

}  // namespace sixty
