// Runs golden cases in parallel, and creates new cases.
#pragma once

#include "sixty/tools/golden/runner.hpp"

namespace sixty::golden {

// The results are in the order of `folders`. A case that cannot run has its `error` set.
std::vector<Result> run_suite(const std::vector<Path>& folders, const GameLoader& loader,
                              bool updating, int threads);

// Writes case.toml and the movie, which must already record its starting level and jump. If
// `frames` is empty, the case checks four evenly spaced frames.
void make_case(const Path& folder, const std::string& cart, const Movie& movie,
               std::vector<usize> frames, const GameLoader& loader);

}  // namespace sixty::golden
