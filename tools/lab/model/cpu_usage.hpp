// Measures what a run costs on the console's CPU, by playing a stretch of it again from the
// program's image. Built-in code has the same cost there as the image that it stands in for.
#pragma once

#include "sixty/tools/lab/model/simulation.hpp"

namespace sixty::lab {

struct FrameUsage {
    // These count instructions.
    u64 update = 0;
    u64 draw = 0;
    std::vector<std::string> log{};  // The first lines that the program logged.
};

// Returns an entry for each frame from `first`, which counts from 1, to `last`. It stops early at
// the end of the input or after a fault, and is empty if the game has no program image.
std::vector<FrameUsage> measure_usage(Simulation& simulation, usize first, usize last);

}  // namespace sixty::lab
