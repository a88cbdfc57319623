// Sliders for whatever the program takes from cart.toml.
#pragma once

#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

class TuningPanel {
public:
    void draw_tuning(Workbench& bench);
    // Draws the settings of the level at the cursor.
    static void draw_level(Workbench& bench);

private:
    std::string filter_;
};

}  // namespace sixty::lab
