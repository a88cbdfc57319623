// Runs the `sixty` executable itself, under GNU time.
#pragma once

#include "sixty/tools/bench/race.hpp"
#include "sixty/tools/bench/suite.hpp"

namespace sixty::bench {

inline constexpr usize frames_an_hour = usize{3600} * frames_per_second;

// A temporary file or folder in the build folder, which the destructor removes.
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
// Runs the command and returns its time and peak memory, or nothing if it failed.
std::optional<Usage> measure(std::vector<std::string> command);

// Returns a lap that runs `sixty ARGUMENTS...` once, and stores its peak memory in `counter`.
Lap command_lap(benchmark::State& state, std::vector<std::string> arguments, const char* counter);

// Times `sixty ARGUMENTS... FILE` on a large file against a typical one, using `race`. It also
// stores their peak memory in the counters `MiB` and `yardstick_MiB`.
void race_files(benchmark::State& state, const std::vector<std::string>& arguments,
                const Path& large, const Path& usual);

// Writes a movie that repeats the longest winning run, pressing power before each repeat.
void write_long_movie(const Path& path, const Subject& subject, usize frames);

}  // namespace sixty::bench
