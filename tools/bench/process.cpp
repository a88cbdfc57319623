#include "sixty/tools/bench/process.hpp"

#include <fstream>

#include <fmt/format.h>

#include "sixty/core/replay/playback.hpp"
#include "sixty/tools/loader/start.hpp"
#include "sixty/tools/system/process.hpp"

namespace sixty::bench {

std::string executable() {
    return bundled_folder().parent_path() / "sixty";
}

// GNU time starts the command, because a direct child of this large process would report this
// process's peak memory as its own.
std::optional<Usage> measure(std::vector<std::string> command) {
    const WorkFile report("bench-usage.txt");
    command.insert(command.begin(), {"time", "-q", "-o", report.path, "-f", "%U %S %M"});
    const auto started = std::chrono::steady_clock::now();
    const bool succeeded = run_process(command, started + std::chrono::hours(1)).succeeded();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;

    double user = 0;
    double system = 0;
    double kibibytes = 0;
    if (!succeeded || !(std::ifstream(report.path) >> user >> system >> kibibytes))
        return std::nullopt;
    return Usage{elapsed.count(), user + system, kibibytes / 1024};
}

Lap command_lap(benchmark::State& state, std::vector<std::string> arguments, const char* counter) {
    arguments.insert(arguments.begin(), executable());
    return [&state, arguments, counter] {
        const auto usage = measure(arguments);
        if (!usage) state.SkipWithError("`time sixty` failed");
        state.counters[counter] = usage.value_or(Usage{}).mebibytes;
        return 1;
    };
}

void race_files(benchmark::State& state, const std::vector<std::string>& arguments,
                const Path& large, const Path& usual) {
    const auto run_on = [&](const Path& file, const char* counter) {
        std::vector<std::string> with_file = arguments;
        with_file.push_back(file);
        return command_lap(state, with_file, counter);
    };
    race(state, run_on(large, "MiB"), run_on(usual, "yardstick_MiB"));
}

void write_long_movie(const Path& path, const Subject& subject, usize frames) {
    const Play& play = subject.longest_win();
    Movie movie = blank_movie(subject.game, play.boot);
    for (usize frame = 0; frame < frames; ++frame) {
        movie.log.push_back(play.log[frame % play.log.size()]);
        movie.log.back().input.power = frame % play.log.size() == 0;
    }
    record_sync(movie.log, subject.game, play.boot);
    write_movie(path, movie);
}

}  // namespace sixty::bench
