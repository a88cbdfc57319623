// These benchmarks time the tools that depend on a fast console: the solver, seeking, the lab's
// trail and live reload.
#include <random>

#include <fmt/format.h>

#include "sixty/core/replay/timeline.hpp"
#include "sixty/tools/bench/process.hpp"
#include "sixty/tools/bench/race.hpp"
#include "sixty/tools/bench/suite.hpp"
#include "sixty/tools/lab/model/workbench.hpp"
#include "sixty/tools/loader/watcher.hpp"
#include "sixty/tools/packer/packer.hpp"
#include "sixty/tools/solver/solver.hpp"

namespace sixty::bench {
namespace {

using Seconds = std::chrono::duration<double>;

template <class Work>
double seconds_of(Work work) {
    const auto started = std::chrono::steady_clock::now();
    work();
    return Seconds(std::chrono::steady_clock::now() - started).count();
}

void race_threads(benchmark::State& state, const Game& game) {
    const auto solve_each_level = [&](int threads) {
        return [&, threads] {
            std::vector<u16> levels = solver::distinct_levels(game.rules());
            // All of the platformer's would take minutes.
            levels.resize(std::min<usize>(levels.size(), 8));
            for (const u16 level : levels) {
                if (!solver::solve(game, {.level = level}, {.hold = 8, .threads = threads}).won())
                    state.SkipWithError("not solved");
            }
            return levels.size();
        };
    };
    race(state, solve_each_level(2), solve_each_level(1));
}

void seek_in_an_hour(benchmark::State& state, const Subject& subject) {
    const Play& play = subject.longest_win();
    InputLog log;
    while (log.size() < usize{3600} * frames_per_second) {
        log.insert(log.end(), play.log.begin(), play.log.end());
        log[log.size() - play.log.size()].input.power = true;
    }
    Timeline timeline(subject.game, play.boot, log);
    timeline.seek(log.size());
    std::mt19937 random(1);
    double worst = 0;
    while (state.KeepRunning())
        worst = std::max(worst, seconds_of([&] { timeline.seek(random() % log.size()); }));
    state.counters["seconds"] = worst;
}

// Times one step of dragging a value in the lab: the edit, the repack, and a five-minute trail.
void redraw_trail(benchmark::State& state, const Subject& subject, const GameLoader& loader) {
    constexpr usize frames = usize{5} * 60 * frames_per_second;
    Movie movie = blank_movie(subject.game, subject.longest_win().boot);
    movie.log = subject.longest_win().log;
    movie.log.resize(frames);
    lab::Workbench bench(loader, {subject.name(), "unsaved.fm2", movie});
    const Rules& rules = subject.game.rules();
    const Path file = jump_file({}, rules.jumps[rules.levels[0].jump].name.text());
    const double fall_cap = bench.tuner().values(file)["fall_cap"].number();
    std::vector<double> times;
    // Only the edit that restores the value is timed, because the movie wins only with that value.
    while (state.KeepRunning()) {
        bench.tune(file, "fall_cap", fmt::format("{}", fall_cap + 1));
        times.push_back(seconds_of([&] {
            bench.tune(file, "fall_cap", fmt::format("{}", fall_cap));
            bench.preview().current().play_to(frames);
        }));
    }
    state.counters["seconds"] = median(times);
}

// Times each save of sumo's rules, from the write until the watcher has the new game.
void reload_code(benchmark::State& state, const GameLoader& loader) {
    const WorkFile folder("bench-reload");
    const Path source = loader.bundled_source("sumo");
    copy_files(source, folder.path, files_under(source));
    write_file(folder.path / "cart.toml", "code = \"rules\"\n" + read_file(source / "cart.toml"));
    const std::string rules = read_file(source / "rules/sumo.cpp");
    Watcher watcher(loader, folder.path);
    const auto wait_for_game = [&] {
        std::optional<Watcher::Repacked> repacked;
        while (!(repacked = watcher.take_repacked()))
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        if (!repacked->game) state.SkipWithError(repacked->error.text.c_str());
    };
    wait_for_game();
    std::vector<double> times;
    while (state.KeepRunning()) {
        // No version is ever in the cache already.
        const std::string edited = fmt::format("// {}\n{}", std::random_device()(), rules);
        times.push_back(seconds_of([&] {
            write_file(folder.path / "rules/sumo.cpp", edited);
            wait_for_game();
        }));
    }
    state.counters["seconds"] = times.empty() ? 0 : median(times);
}

}  // namespace

void add_tool_benchmarks(Suite& suite, const std::vector<Subject>& subjects,
                         const GameLoader& loader) {
    for (const Subject& subject : subjects) {
        if (subject.game.program().solver_inputs.empty()) continue;
        suite.add(
            "solve/" + subject.name(), 3,
            [&](benchmark::State& state) { race_threads(state, subject.game); },
            "The solver on two threads, " + subject.name(), "1.7 times one thread",
            [](const Suite::Counters& counters) {
                const double gain = 1 / counters.at("cost");
                return Verdict{fmt::format("{:.2f} times: {} a level", gain,
                                           format_time(counters.at("seconds"))),
                               gain >= 1.7};
            });
    }
    const Subject& first = subjects.front();
    suite.add(
        "trail", 101, [&](benchmark::State& state) { redraw_trail(state, first, loader); },
        "The lab's trail of five minutes, after a change of jump", "under 16 ms",
        [](const Suite::Counters& counters) {
            return Verdict{format_time(counters.at("seconds")), counters.at("seconds") < 0.016};
        });
    suite.add(
        "reload", 11, [&](benchmark::State& state) { reload_code(state, loader); },
        "From saving sumo's C++ to the new game", "within 1 s",
        [](const Suite::Counters& counters) {
            return Verdict{format_time(counters.at("seconds")), counters.at("seconds") < 1};
        });
    suite.add(
        "seek", 10'000, [&](benchmark::State& state) { seek_in_an_hour(state, first); },
        "The worst of 10,000 seeks in an hour", "",
        [](const Suite::Counters& counters) {
            return Verdict{format_time(counters.at("seconds"))};
        });
}

}  // namespace sixty::bench
