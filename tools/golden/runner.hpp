// Replays a case and compares it with its baselines, or makes them anew.
#pragma once

#include "sixty/tools/golden/case.hpp"
#include "sixty/tools/loader/game_loader.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::golden {

// A frame that differs. Its pictures and RAM are in the failure folder, and not kept in memory.
struct Mismatch {
    usize frame = 0;
    int pixels = 0;
};

struct Result {
    Path folder;
    ErrorText error;                    // Why it could not run.
    std::vector<std::string> findings;  // A line for each thing that is wrong.
    usize general_findings = 0;         // The others, which come last, only sum up the mismatches.
    std::vector<Mismatch> mismatches;
    std::vector<Path> changed;
    double seconds = 0;

    bool passed() const { return error.empty() && findings.empty(); }
};

// Writes the evidence of any failure to the case's failure folder. A missing baseline is an Error.
Result check(const Case& golden, const GameLoader& loader);

// The sync record of a movie in the case's folder counts as a baseline. What case.toml states does
// not, so it is still checked, and if it does not hold then nothing is written.
Result update(const Case& golden, const GameLoader& loader);

}  // namespace sixty::golden
