// A golden case: a folder that holds case.toml, a movie and the baselines.
#pragma once

#include <set>

#include "sixty/tools/loader/start.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty::golden {

// Frames from `first` to `last`, both included.
struct Span {
    usize first = 0;
    usize last = 0;
};

inline constexpr const char* failure_folder_name = "failure";

// A value that the author has stated, as opposed to one that was recorded.
struct Expectation {
    usize frame = 0;
    std::string field;
    std::string value;
    std::string place;
};

struct Case {
    Path folder;
    std::string cart;
    Path movie;
    StartOptions start;
    std::set<usize> frames;
    std::vector<Span> sounds;
    std::vector<Expectation> expectations;
    std::optional<Outcome> outcome;  // At the end of the movie.

    Path manifest() const { return folder / "case.toml"; }
    Path failure_folder() const { return folder / failure_folder_name; }
};

// Every folder at or under `root` that has a case.toml, in order, and whose path has
// `filter` in it. Having none is an Error.
std::vector<Path> find_cases(const Path& root, const std::string& filter = {});

Case read_case(const Path& folder);

}  // namespace sixty::golden
