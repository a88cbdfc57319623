// Solves each bundled level on two threads, with the buttons free and with them held for 8 frames.
#include <fstream>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <malloc.h>

#include "sixty/roms/programs.hpp"
#include "sixty/tools/loader/shelf.hpp"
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

}  // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const Shelf shelf(built_in_programs, bundled_folder(), [](const std::string&) {});
    for (const Game& game : shelf.open_bundled()) {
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
