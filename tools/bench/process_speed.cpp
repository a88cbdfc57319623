// A whole replay, and the window.
#include <fmt/format.h>

#include "sixty/tools/bench/process.hpp"

namespace sixty::bench {
namespace {

void race_replays(benchmark::State& state, const Subject& subject) {
    const WorkFile hour("bench-hour.fm2");
    const WorkFile ten_hours("bench-ten-hours.fm2");
    write_long_movie(hour.path, subject, frames_an_hour);
    write_long_movie(ten_hours.path, subject, 10 * frames_an_hour);
    race_files(state, {"replay", subject.name()}, ten_hours.path, hour.path);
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
