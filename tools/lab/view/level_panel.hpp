// The whole level with the trails over it, and what the solver makes of each level.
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
    // Screens of the map, by their left edges, and the cartridge and map that they are of.
    std::map<int, Texture> stretches_;
    std::optional<Game> pictured_game_;
    const MapArt* pictured_map_ = nullptr;
    float scroll_ = 0;  // In px of the level.
    std::optional<usize> followed_frame_;
};

}  // namespace sixty::lab
