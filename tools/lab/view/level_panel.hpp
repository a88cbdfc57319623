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
    void draw_map(Workbench& bench);
    void scroll(const Canvas& canvas, const HeroLocation& hero, usize frame, ImVec2 size,
                ImVec2 in_view);
    const Texture& screen_at(const Workbench& bench, const MapArt& map, int left, int top);

    LevelChecker checker_;
    std::vector<LevelCheck> checks_;
    // These cache one texture for each screen of the map, keyed by its corner, and record which
    // game and map the textures show.
    std::map<std::pair<int, int>, Texture> screens_;
    std::optional<Game> pictured_game_;
    const MapArt* pictured_map_ = nullptr;
    ImVec2 scroll_;  // In px of the level.
    std::optional<usize> followed_frame_;
};

}  // namespace sixty::lab
