// The hero's path, before and after the unsaved changes, and the ghost's, drawn over any view of a
// level.
#pragma once

#include "sixty/tools/lab/model/workbench.hpp"
#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {

struct LevelView {
    ImVec2 origin;  // Where the level's top left corner is in the window.
    float scale = 1;

    ImVec2 place(int x, int y) const { return origin + point(x, y) * scale; }
};

// Draws the trails of the life that contains the cursor, up to `reach` frames either side of it.
void draw_trails(Workbench& bench, const Canvas& canvas, const LevelView& view, usize reach);

// Describes how the simulation turns out, such as "dies on frame 412".
std::string describe_outcome(const Simulation& run);

}  // namespace sixty::lab
