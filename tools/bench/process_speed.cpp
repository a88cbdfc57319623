// These benchmarks measure whole processes: a replay, the window and the web page.
#include <fmt/format.h>

#include "sixty/tools/bench/process.hpp"
#include "sixty/tools/system/process.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::bench {
namespace {

Lap updates_in(const InputLog& log, const Subject& subject, bool hashed) {
    return [&log, &subject, hashed] {
        Ram ram = subject.game.power_on(subject.longest_win().boot).value;
        for (const LoggedFrame& frame : log) {
            subject.game.step(ram, frame.input);
            if (hashed) benchmark::DoNotOptimize(sync_hash(ram));
        }
        return 1;
    };
}

// An hour of play, as a movie file and as the input that the file holds.
struct HourMovie {
    explicit HourMovie(const Subject& subject) {
        write_long_movie(file.path, subject, frames_an_hour);
        log = read_movie(file.path).log;
    }

    WorkFile file{"bench-hour.fm2"};
    InputLog log;
};

// The yardstick makes the same `update` calls in this process, and does nothing else.
void race_replay_with_updates(benchmark::State& state, const Subject& subject) {
    const HourMovie hour(subject);
    race(state, command_lap(state, {"replay", subject.name(), hour.file.path}, "MiB"),
         updates_in(hour.log, subject, false));
}

// Does all that a replay must, apart from reading its movie and its cartridge.
void race_least_replay(benchmark::State& state, const Subject& subject) {
    const HourMovie hour(subject);
    const Lap start_up = command_lap(state, {"--version"}, "MiB");
    const Lap hashed_updates = updates_in(hour.log, subject, true);
    race(
        state, [&] { return start_up() * hashed_updates(); }, updates_in(hour.log, subject, false));
}

void race_long_replay(benchmark::State& state, const Subject& subject) {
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

void play_on_page(benchmark::State& state, const Subject& subject) {
    const WorkFile movie("bench-page.fm2");
    const WorkFile page("bench-page.html");
    write_long_movie(movie.path, subject, subject.longest_win().log.size());
    measure({executable(), "export", "web", subject.name(), "-o", page.path});
    while (state.KeepRunning()) {
        // This avoids run_process, whose address-space limit is too low for a browser.
        const ProcessResult played =
            PipedProcess(
                {"node", SIXTY_SOURCE_DIR "/tools/bench/page_speed.mjs", page.path, movie.path})
                .finish();
        if (!played.succeeded())
            return state.SkipWithError("page_speed.mjs failed. It needs node and chromium");
        std::string_view words = played.output;
        for (const char* const counter : {"rate", "seconds"})
            state.counters[counter] = parse_decimal(take_word(words)).value_or(0);
    }
}

}  // namespace

void add_process_benchmarks(Suite& suite, const Subject& subject) {
    suite.add(
        "replay/hour", 21,
        [&](benchmark::State& state) { race_replay_with_updates(state, subject); },
        "`replay` of an hour, whole process", "within 1.5 times its `update` calls, and 32 MiB",
        [](const Suite::Counters& counters) {
            const double times = counters.at("cost");
            const double mebibytes = counters.at("MiB");
            return Verdict{fmt::format("{:.2f} times: {} against {}, {:.0f} MiB", times,
                                       format_time(counters.at("seconds")),
                                       format_time(counters.at("yardstick_seconds")), mebibytes),
                           times <= 1.5 && mebibytes <= 32};
        });
    suite.add(
        "replay/least", 21, [&](benchmark::State& state) { race_least_replay(state, subject); },
        "Those calls, their sync hashes and `sixty --version`", "", within_times({}));
    suite.add(
        "replay/ten_hours", 7, [&](benchmark::State& state) { race_long_replay(state, subject); },
        "`replay` of ten hours", "within ten times one hour",
        [](const Suite::Counters& counters) {
            const double times = counters.at("cost");
            return Verdict{
                fmt::format("{:.1f} times: {}", times, format_time(counters.at("seconds"))),
                times <= 10};
        });
    suite.add(
        "window", 1, [&](benchmark::State& state) { play_in_window(state, subject); },
        "The window in play", "under 5% of a core",
        [](const Suite::Counters& counters) {
            const double percent = counters.at("percent");
            return Verdict{fmt::format("{:.1f}%", percent), percent < 5};
        });
    suite.add(
        "page", 1, [&](benchmark::State& state) { play_on_page(state, subject); },
        "The page, with Chromium's CPU throttled six times", "60 frames a second",
        [](const Suite::Counters& counters) {
            const double rate = counters.at("rate");
            return Verdict{fmt::format("{:.1f}, with {} of work in each", rate,
                                       format_time(counters.at("seconds"))),
                           rate >= 59.5};
        });
}

}  // namespace sixty::bench
