// Plots a jump's tapped and held arcs on the tile grid, and lists their height, time and distance.
#pragma once

#include "sixty/core/kit/jump.hpp"

namespace sixty::lab {

// `pace` is the horizontal speed in 1/256 px a frame, and `tile` is the tile size in px.
void draw_arc_plot(const Jump& jump, const Jump& saved, int pace, int tile, float height);

}  // namespace sixty::lab
