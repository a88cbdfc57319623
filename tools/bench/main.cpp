// Seeks in a long movie, and solves each bundled level on two threads.
#include <fstream>
#include <random>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <malloc.h>

#include "sixty/core/replay/timeline.hpp"
#include "sixty/roms/programs.hpp"
#include "sixty/tools/lab/model/workbench.hpp"
#include "sixty/tools/packer/packer.hpp"
#include "sixty/tools/solver/solver.hpp"

namespace {

using namespace sixty;

void forget_peak_memory() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

double peak_mebibytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes / 1024;
}

void solve_level(benchmark::State& state, const Game& game, u16 level, int hold) {
    forget_peak_memory();
    while (state.KeepRunning()) {
        const solver::Result result =
            solver::solve(game, {.level = level}, {.hold = hold, .threads = 2});
        if (!result.won()) state.SkipWithError("not solved");
        state.counters["frames"] = static_cast<double>(result.log.size());
        state.counters["states"] = static_cast<double>(result.progress.states);
    }
    state.counters["peak_MiB"] = peak_mebibytes();
}

// The worst of many seeks in an hour of random play, and what that hour's history takes.
void seek_in_an_hour(benchmark::State& state, const Game& game) {
    std::mt19937 random(1);
    InputLog log(usize{3600} * frames_per_second);
    for (usize frame = 1; frame < log.size(); ++frame) {
        log[frame].input.pads[0] =
            frame % 16 == 0 ? Pad{static_cast<u8>(random())} : log[frame - 1].input.pads[0];
    }
    forget_peak_memory();
    const double before = peak_mebibytes();
    {
        Timeline live(game, {.level = 1});
        for (const LoggedFrame& frame : log) live.step(frame.input);
        state.counters["history_MiB"] = peak_mebibytes() - before;
    }

    Timeline timeline(game, {.level = 1}, log);
    timeline.seek(log.size());
    std::chrono::duration<double, std::milli> worst{};
    while (state.KeepRunning()) {
        const auto started = std::chrono::steady_clock::now();
        timeline.seek(random() % log.size());
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - started);
    }
    state.counters["worst_ms"] = worst.count();
}

}  // namespace

// What one step of a drag costs: the edit, the packer, and five minutes of trail.
void redraw_trail(benchmark::State& state, const Shelf& shelf, const std::string& cart) {
    constexpr usize frames = usize{5} * 60 * frames_per_second;
    Movie movie =
        read_movie(Path(SIXTY_SOURCE_DIR) / "tests/golden" / cart / "whole-game/movie.fm2");
    movie.log.resize(frames);
    lab::Workbench bench(shelf, {cart, "unsaved.fm2", movie});
    const Path file =
        jump_file({}, bench.game().rules().jumps[bench.game().rules().levels[0].jump].name.text());
    // Only the change back is timed, since with it all five minutes are still winning play.
    while (state.KeepRunning()) {
        state.PauseTiming();
        bench.tune(file, "height", "61");
        state.ResumeTiming();
        bench.tune(file, "height", "62");
        bench.run().play_to(frames);
    }
    state.counters["deaths"] = static_cast<double>(bench.run().deaths().size());
}

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const Shelf shelf(built_in_programs, bundled_folder(), [](const std::string&) {});
    for (const Game& game : shelf.open_bundled()) {
        benchmark::RegisterBenchmark(fmt::format("seek/{}", game.program().name).c_str(),
                                     seek_in_an_hour, game)
            ->Iterations(10000)
            ->Unit(benchmark::kMicrosecond);
        if (game.program().schema.uses_jumps)
            benchmark::RegisterBenchmark("trail", redraw_trail, shelf,
                                         std::string(game.program().name))
                ->Unit(benchmark::kMillisecond);
        if (game.program().guide.inputs.empty()) continue;
        for (const int hold : {1, 8}) {
            for (const u16 level : solver::distinct_levels(game.rules())) {
                const std::string name =
                    fmt::format("solve/{}/level:{}/hold:{}", game.program().name, level, hold);
                benchmark::RegisterBenchmark(name.c_str(), solve_level, game, level, hold)
                    ->Iterations(1)
                    ->UseRealTime()
                    ->Unit(benchmark::kSecond);
            }
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}
