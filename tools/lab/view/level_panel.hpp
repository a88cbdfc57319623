// The level panel shows the whole map with the hero's trails, and the solver's result for each
// level.
#pragma once

#include "sixty/tools/lab/model/level_checker.hpp"
#include "sixty/tools/lab/view/trails.hpp"
#include "sixty/tools/lab/view/window.hpp"

namespace sixty::lab {

class LevelPanel {
public:
    void draw(Workbench& bench);

private:
    void draw_checks(Workbench& bench);
    void draw_legend(Workbench& bench);
    void draw_strip(Workbench& bench);
    const Texture& stretch(const Workbench& bench, const MapArt& map, int left);

    LevelChecker checker_;
    // These cache one texture for each screen of the map, keyed by its left edge, and record which
    // game and map the textures show.
    std::map<int, Texture> stretches_;
    std::optional<Game> pictured_game_;
    const MapArt* pictured_map_ = nullptr;
    float scroll_ = 0;  // In px of the level.
    std::optional<usize> followed_frame_;
};

}  // namespace sixty::lab
