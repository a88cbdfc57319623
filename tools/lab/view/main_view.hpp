// Lays the panels out, with the game in the middle. Nothing floats, so nothing can overlap.
#pragma once

#include "sixty/tools/lab/view/cpu_panel.hpp"
#include "sixty/tools/lab/view/game_panel.hpp"
#include "sixty/tools/lab/view/jump_panel.hpp"
#include "sixty/tools/lab/view/level_panel.hpp"
#include "sixty/tools/lab/view/ram_panel.hpp"
#include "sixty/tools/lab/view/roll_panel.hpp"
#include "sixty/tools/lab/view/takes_panel.hpp"
#include "sixty/tools/lab/view/tuning_panel.hpp"
#include "sixty/tools/lab/view/video_panel.hpp"

namespace sixty::lab {

class MainView {
public:
    MainView(Workbench& bench, Transport& transport) : bench_(bench), transport_(transport) {}

    void draw();
    // Returns whether the key is one of the lab's own.
    bool press(SDL_Keysym key);

private:
    void step_history(void (Workbench::*step)());
    void draw_toolbar();
    void draw_editors();
    void draw_inspectors();

    Workbench& bench_;
    Transport& transport_;
    JumpPanel jump_;
    TuningPanel tuning_;
    GamePanel game_;
    RollPanel roll_;
    TakesPanel takes_;
    RamPanel ram_;
    CpuPanel cpu_;
    VideoPanel video_;
    LevelPanel level_;
};

}  // namespace sixty::lab
