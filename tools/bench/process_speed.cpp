// The `sixty` executable itself, as GNU time sees it.
#include <fstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sixty/core/replay/playback.hpp"
#include "sixty/tools/bench/race.hpp"
#include "sixty/tools/bench/suite.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::bench {
namespace {

constexpr usize frames_an_hour = usize{3600} * frames_per_second;

// A file in the build folder, for as long as a benchmark needs it.
struct WorkFile {
    explicit WorkFile(const std::string& name) : path(bundled_folder().parent_path() / name) {}
    WorkFile(const WorkFile&) = delete;
    WorkFile& operator=(const WorkFile&) = delete;
    ~WorkFile() { std::remove(path.c_str()); }

    Path path;
};

struct Usage {
    double seconds = 0;
    double processor_seconds = 0;
    double mebibytes = 0;
};

// Nothing if it failed. A child of this large process would be charged with its peak memory.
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

// The winning run over and over, with the power button between.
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

std::string executable() {
    return bundled_folder().parent_path() / "sixty";
}

void race_replays(benchmark::State& state, const Subject& subject) {
    const WorkFile hour("bench-hour.fm2");
    const WorkFile ten_hours("bench-ten-hours.fm2");
    write_long_movie(hour.path, subject, frames_an_hour);
    write_long_movie(ten_hours.path, subject, 10 * frames_an_hour);
    const auto replay = [&](const WorkFile& movie, const char* counter) {
        return [&, counter] {
            const auto usage = measure({executable(), "replay", subject.name(), movie.path});
            if (!usage) state.SkipWithError("`time sixty replay` failed");
            state.counters[counter] = usage.value_or(Usage{}).mebibytes;
            return 1;
        };
    };
    race(state, replay(ten_hours, "MiB"), replay(hour, "yardstick_MiB"));
}

// SDL's dummy drivers stand in for the screen and the speaker.
void play_in_window(benchmark::State& state, const Subject& subject) {
    const WorkFile movie("bench-window.fm2");
    write_long_movie(movie.path, subject, subject.longest_win().log.size());
    while (state.KeepRunning()) {
        const auto usage = measure({"env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
                                    "timeout", "--foreground", "--preserve-status", "30",
                                    executable(), "play", subject.name(), "--movie", movie.path});
        if (!usage) return state.SkipWithError("`time sixty play` failed");
        state.counters["percent"] = 100 * usage->processor_seconds / usage->seconds;
    }
}

}  // namespace

void add_process_benchmarks(Suite& suite, const Subject& subject) {
    suite.add(
        "replay", 7, [&](benchmark::State& state) { race_replays(state, subject); },
        "`replay` of an hour, whole process", "0.15 s, 32 MiB; ten hours within ten times",
        [](const Suite::Counters& counters) {
            const double seconds = counters.at("yardstick_seconds");
            const double mebibytes = counters.at("yardstick_MiB");
            const double growth = counters.at("cost");
            return Verdict{fmt::format("{}, {:.0f} MiB; {:.1f} times", format_time(seconds),
                                       mebibytes, growth),
                           seconds <= 0.15 && mebibytes <= 32 && growth <= 10};
        });
    suite.add(
        "window", 1, [&](benchmark::State& state) { play_in_window(state, subject); },
        "The window in play", "under 5% of a core",
        [](const Suite::Counters& counters) {
            const double percent = counters.at("percent");
            return Verdict{fmt::format("{:.1f}%", percent), percent < 5};
        });
}

}  // namespace sixty::bench
