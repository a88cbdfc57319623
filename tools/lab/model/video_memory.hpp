// Renders a scene's patterns, nametables and sprites as images for the lab's viewers.
#pragma once

#include "sixty/core/video/scene.hpp"
#include "sixty/tools/formats/png.hpp"

namespace sixty::lab {

// Draws a pattern bank, 16 patterns to a row. Palettes 4 to 7 are the sprite palettes.
Image draw_patterns(const Scene& scene, const PatternBank& bank, int palette);
// Draws the nametables, as the scene arranges them, with `band`'s patterns.
Image draw_nametables(const Scene& scene, const Band& band);
// Draws each sprite in an 8x16 cell, 16 to a row.
Image draw_sprites(const Scene& scene);

std::array<int, screen_height> count_sprites_by_line(const Scene& scene);
// Returns the index of the band that covers the most scanlines.
usize main_band(const Scene& scene);

}  // namespace sixty::lab
