// Times a workload against a baseline (the "yardstick"). A computer's speed drifts, so the two run
// alternately, and their ratio is the reliable figure.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

#include <benchmark/benchmark.h>

namespace sixty::bench {

// A lap does one batch of work and returns the number of units that it did.
using Lap = std::function<std::size_t()>;

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// Sets three counters: `seconds` and `yardstick_seconds` are the median times for one unit of work,
// and `cost` is the median of their ratio.
inline void race(benchmark::State& state, const Lap& subject, const Lap& yardstick) {
    const auto time = [](const Lap& lap) {
        const auto started = std::chrono::steady_clock::now();
        const auto units = static_cast<double>(lap());
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count() /
               units;
    };
    std::vector<double> subjects;
    std::vector<double> yardsticks;
    std::vector<double> costs;
    while (state.KeepRunning()) {
        yardsticks.push_back(time(yardstick));
        subjects.push_back(time(subject));
        costs.push_back(subjects.back() / yardsticks.back());
    }
    state.counters["seconds"] = median(subjects);
    state.counters["yardstick_seconds"] = median(yardsticks);
    state.counters["cost"] = median(costs);
}

}  // namespace sixty::bench
