// A golden case is a folder that holds case.toml, a movie and the baselines. This header finds and
// reads cases, and runner.hpp runs them.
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

// A RAM value that the author wrote in case.toml. Unlike a baseline, an update never changes it.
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

// Returns, sorted, every folder at or under `root` that has a case.toml and whose path contains
// `filter`. Throws an Error if there is none.
std::vector<Path> find_cases(const Path& root, const std::string& filter = {});

Case read_case(const Path& folder);

}  // namespace sixty::golden
