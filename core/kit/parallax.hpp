// Parallax scrolling for a map's far planes, which move sideways at their own rates.
#pragma once

#include "sixty/core/cartridge/art.hpp"

namespace sixty {

// `travel` is how far the camera is from where it started, so a plane first appears where the
// designer put it, wherever in the level play begins.
inline void show_far_planes(Scene& scene, const Art& art, const MapArt& map, int travel) {
    usize slot = 0;
    for (const FarPlaneRecord& plane : map.far_planes.in(art.far_planes)) {
        const i64 width = std::max(plane.columns * pattern_size, 1);
        scene.far_planes[slot++] = {
            .tiles = plane.tiles.in(art.far_tiles),
            .patterns = plane.patterns.in(art.far_patterns),
            .palettes = plane.palettes,
            .columns = plane.columns,
            .top = plane.top,
            .scroll_x =
                static_cast<int>(((i64{travel} * plane.parallax >> 8) - plane.left) % width),
        };
    }
}

}  // namespace sixty
