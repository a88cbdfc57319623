#include "sixty/tools/bench/process.hpp"

#include <fstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sixty/core/replay/playback.hpp"
#include "sixty/tools/bench/race.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::bench {

std::string executable() {
    return bundled_folder().parent_path() / "sixty";
}

// A child of this large process would be charged with its peak memory.
std::optional<Usage> measure(std::vector<std::string> command) {
    const WorkFile report("bench-usage.txt");
    command.insert(command.begin(), {"time", "-q", "-o", report.path, "-f", "%U %S %M"});
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    const auto started = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 1;
    if (posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ) == 0)
        waitpid(child, &status, 0);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;
    posix_spawn_file_actions_destroy(&actions);

    double user = 0;
    double system = 0;
    double kibibytes = 0;
    if (status != 0 || !(std::ifstream(report.path) >> user >> system >> kibibytes))
        return std::nullopt;
    return Usage{elapsed.count(), user + system, kibibytes / 1024};
}

void race_files(benchmark::State& state, const std::vector<std::string>& arguments,
                const Path& large, const Path& usual) {
    const auto run_on = [&](const Path& file, const char* counter) {
        std::vector<std::string> command = arguments;
        command.insert(command.begin(), executable());
        command.push_back(file);
        return [&state, command, counter] {
            const auto usage = measure(command);
            if (!usage) state.SkipWithError("`time sixty` failed");
            state.counters[counter] = usage.value_or(Usage{}).mebibytes;
            return 1;
        };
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
