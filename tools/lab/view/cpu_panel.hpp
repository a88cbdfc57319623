// The CPU panel plots the instructions that each frame near the cursor used, against the budget,
// and lists what the program logged.
#pragma once

#include "sixty/tools/lab/model/cpu_usage.hpp"
#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

class CpuPanel {
public:
    void draw(Workbench& bench);

private:
    void draw_plot(Workbench& bench, std::string_view hook, u64 FrameUsage::*count) const;
    void draw_log(Workbench& bench) const;

    // The Simulation's generation and the first frame say what `frames_` was measured for.
    std::optional<u64> generation_;
    usize first_ = 0;
    std::vector<FrameUsage> frames_;
};

}  // namespace sixty::lab
