// A golden case: a folder that holds case.toml, a movie and the baselines.
#pragma once

#include <set>

#include "sixty/tools/formats/files.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::golden {

// Frames from `first` to `last`, both included.
struct Span {
    usize first = 0;
    usize last = 0;
};

struct Case {
    Path folder;
    std::string cart;
    Path movie;
    StartOptions start;
    std::set<usize> frames;
    std::vector<Span> sounds;

    Path manifest() const { return folder / "case.toml"; }
    Path failure_folder() const { return folder / "failure"; }
};

// Every folder at or under `root` that has a case.toml, in order. Having none is an Error.
std::vector<Path> find_cases(const Path& root);

Case read_case(const Path& folder);

}  // namespace sixty::golden
