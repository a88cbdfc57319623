// The game panel shows the picture at the cursor, its overlays, and the playback controls.
#pragma once

#include "sixty/tools/lab/view/trails.hpp"
#include "sixty/tools/lab/view/transport.hpp"
#include "sixty/tools/lab/view/window.hpp"

namespace sixty::lab {

class GamePanel {
public:
    // Returns the height of the controls under the picture, in a pane of that width.
    static float controls_height(float width);

    void draw(Workbench& bench, Transport& transport, float scale);

private:
    void draw_picture(Workbench& bench, const Transport& transport, float scale);
    void draw_ghost(Ghost& ghost, const Canvas& canvas, const LevelView& view,
                    const HeroLocation& hero, usize frame);
    void draw_controls(Workbench& bench, Transport& transport);

    Texture picture_;
    Texture ghost_picture_;
    bool trails_ = true;
    bool hitboxes_ = false;
    bool probes_ = false;
    std::optional<Fault> shown_fault_;
    std::string fault_text_;
};

}  // namespace sixty::lab
