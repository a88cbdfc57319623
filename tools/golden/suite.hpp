// Many cases at once, and new ones.
#pragma once

#include "sixty/tools/golden/runner.hpp"

namespace sixty::golden {

// The results are in the order of the folders. A case that cannot run gives one with an error.
std::vector<Result> run_suite(const std::vector<Path>& folders, const GameLoader& loader,
                              bool updating, int threads);

// Writes case.toml and the movie, which has its start in it. With no frames given, four are spread
// through it.
void make_case(const Path& folder, const std::string& cart, const Movie& movie,
               std::vector<usize> frames, const GameLoader& loader);

}  // namespace sixty::golden
