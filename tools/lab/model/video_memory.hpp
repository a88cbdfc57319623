// A scene's video memory, as pictures to look at.
#pragma once

#include "sixty/core/video/scene.hpp"
#include "sixty/tools/formats/png.hpp"

namespace sixty::lab {

// 16 patterns to a row. Palettes 4 to 7 are the sprites'.
Image draw_patterns(const Scene& scene, const PatternBank& bank, int palette);
// Both, as they lie, with the patterns of that band.
Image draw_nametables(const Scene& scene, const Band& band);
// Each in a cell of 8x16, 16 to a row.
Image draw_sprites(const Scene& scene);

std::array<int, screen_height> count_sprites_by_line(const Scene& scene);
// The band that covers most lines.
usize main_band(const Scene& scene);

}  // namespace sixty::lab
