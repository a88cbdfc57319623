// Parallax scrolling for a map's far planes, which move at their own rates.
#pragma once

#include "sixty/core/cartridge/art.hpp"

namespace sixty {

// `travel` is how far the camera is from where it started, so a plane first appears where the
// designer put it, wherever in the level play begins. `camera_y` is in the map's own pixels.
inline void show_far_planes(Scene& scene, const Art& art, const MapArt& map, int travel,
                            int camera_y = 0) {
    for (usize slot = 0; slot < map.far_planes.count; ++slot) {
        const usize number = map.far_planes.first + slot;
        const FarPlaneRecord& plane = art.far_planes[number];
        const FarPlaneMotion motion =
            number < art.far_motions.size() ? art.far_motions[number] : FarPlaneMotion{};
        i64 top = plane.top - ((i64{camera_y} - motion.camera_y) * motion.parallax >> 8);
        if (motion.period != 0) top = -wrap(static_cast<int>(-top % motion.period), motion.period);
        const i64 width = std::max(plane.columns * pattern_size, 1);
        scene.far_planes[slot] = {
            .tiles = plane.tiles.in(art.far_tiles),
            .patterns = plane.patterns.in(art.far_patterns),
            .palettes = plane.palettes,
            .columns = plane.columns,
            .top = saturate<i16>(top),
            .scroll_x =
                static_cast<int>(((i64{travel} * plane.parallax >> 8) - plane.left) % width),
        };
    }
}

}  // namespace sixty
