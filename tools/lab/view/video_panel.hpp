// The video panel shows the Scene at the cursor: its nametables, patterns, palettes and sprites.
#pragma once

#include "sixty/tools/lab/model/workbench.hpp"
#include "sixty/tools/lab/view/window.hpp"

namespace sixty::lab {

class VideoPanel {
public:
    void draw_tiles(Workbench& bench);
    void draw_sprites(Workbench& bench);

private:
    void draw_pattern_tables(const Scene& scene, const Band& band);
    void draw_nametable_view(const Scene& scene, usize band);

    std::array<Texture, 2> patterns_;
    Texture nametables_;
    Texture sprites_;
    std::optional<usize> band_;  // If unset, the tallest band is shown.
    usize palette_ = 0;
};

}  // namespace sixty::lab
