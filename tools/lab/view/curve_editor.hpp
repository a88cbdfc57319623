// A gravity curve whose points can be dragged, added and removed.
#pragma once

#include "sixty/tools/lab/model/jump_form.hpp"
#include "sixty/tools/lab/view/widgets.hpp"

namespace sixty::lab {

class CurveEditor {
public:
    // Returns whether it changed the curve.
    bool draw(const char* id, JumpCurve& curve, float height);

private:
    struct Drag {
        // The drag keeps its own copy, since a constant curve is written as one number and so loses
        // its points' frames.
        JumpCurve curve;
        usize point = 0;
    };

    void fit_axes(const GravityCurve& curve);

    std::optional<Drag> drag_;
    // These axis ranges are frozen during a drag.
    int last_frame_ = 0;
    double top_gravity_ = 0;
};

}  // namespace sixty::lab
