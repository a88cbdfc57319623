// The editor of one jump file.
#pragma once

#include "sixty/tools/lab/model/workbench.hpp"
#include "sixty/tools/lab/view/curve_editor.hpp"

namespace sixty::lab {

class JumpPanel {
public:
    void draw(Workbench& bench);

private:
    usize choose_jump(Workbench& bench);
    int choose_pace(const Game& game, const JumpForm& form, usize tiers);

    std::optional<usize> chosen_;  // If unset, the panel shows the hero's jump.
    usize tier_ = 0;
    usize pace_ = SIZE_MAX;
    std::map<std::string, double> slider_ends_;
    CurveEditor rise_;
    CurveEditor fall_;
};

}  // namespace sixty::lab
