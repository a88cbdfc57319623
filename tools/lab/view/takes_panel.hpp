// The lists of markers and of branches.
#pragma once

#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

class TakesPanel {
public:
    // Draws the two lists side by side.
    void draw(Workbench& bench);

private:
    void draw_markers(Workbench& bench);
    void draw_branches(Workbench& bench);

    std::string marker_text_;
    std::string branch_name_;
};

}  // namespace sixty::lab
