// The picture at the cursor, what is drawn over it, and the buttons that move the cursor.
#pragma once

#include "sixty/tools/lab/view/transport.hpp"
#include "sixty/tools/lab/view/window.hpp"

namespace sixty::lab {

class GamePanel {
public:
    // What it needs under the picture, in a pane of that width.
    static float controls_height(float width);

    void draw(Workbench& bench, Transport& transport, float scale);

private:
    void draw_picture(Workbench& bench, const Transport& transport, float scale);
    void draw_controls(Workbench& bench, Transport& transport);

    Texture picture_;
    bool trails_ = true;
    bool hitboxes_ = false;
    bool probes_ = false;
    std::optional<Fault> shown_fault_;
    std::string fault_text_;
};

}  // namespace sixty::lab
