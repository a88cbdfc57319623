// A jump's tapped and held arcs against the tile grid, with their figures.
#pragma once

#include "sixty/core/kit/jump.hpp"

namespace sixty::lab {

// `pace` is in 1/256 px a frame, and `tile` in px.
void draw_arc_plot(const Jump& jump, const Jump& saved, int pace, int tile, float height);

}  // namespace sixty::lab
