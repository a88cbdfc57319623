// Draws a whole level, dimmed, and overlays the places that a search reached, its best route and
// its traps.
#pragma once

#include "sixty/tools/formats/png.hpp"
#include "sixty/tools/solver/solver.hpp"

namespace sixty::solver {

// None of these is a console colour, so none can be mistaken for the level.
inline constexpr Rgba reached_colour = Rgba::opaque(0x30D8FF);
inline constexpr Rgba route_colour = Rgba::opaque(0xFFE830);
inline constexpr Rgba won_colour = Rgba::opaque(0x30FF60);
inline constexpr Rgba stopped_colour = Rgba::opaque(0xFF2020);
inline constexpr Rgba trap_colour = Rgba::opaque(0xFF30F0);

// Renders one screen of the map, without sprites, with that pixel at its top left corner.
Picture draw_map_screen(const Art& art, const MapArt& map, int left, int top);

// `level` counts from 1.
Image draw_route_map(const Game& game, usize level, const Result& result);

}  // namespace sixty::solver
