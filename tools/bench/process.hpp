// Runs the `sixty` executable itself, under GNU time.
#pragma once

#include "sixty/tools/bench/suite.hpp"

namespace sixty::bench {

inline constexpr usize frames_an_hour = usize{3600} * frames_per_second;

// A file or folder in the build folder, for as long as a benchmark needs it.
struct WorkFile {
    explicit WorkFile(const std::string& name) : path(bundled_folder().parent_path() / name) {}
    WorkFile(const WorkFile&) = delete;
    WorkFile& operator=(const WorkFile&) = delete;
    ~WorkFile() {
        std::error_code ignored;
        remove_all(path, ignored);
    }

    Path path;
};

struct Usage {
    double seconds = 0;
    double processor_seconds = 0;
    double mebibytes = 0;
};

std::string executable();
// Nothing if it failed.
std::optional<Usage> measure(std::vector<std::string> command);

// Races `sixty ARGUMENTS... FILE` on a large file against the same on a usual one. It also sets
// `MiB` and `yardstick_MiB`.
void race_files(benchmark::State& state, const std::vector<std::string>& arguments,
                const Path& large, const Path& usual);

// The winning run over and over, with the power button between.
void write_long_movie(const Path& path, const Subject& subject, usize frames);

}  // namespace sixty::bench
