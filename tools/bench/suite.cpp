#include "sixty/tools/bench/suite.hpp"

#include <fmt/format.h>

namespace sixty::bench {

class Suite::Reporter : public benchmark::BenchmarkReporter {
public:
    explicit Reporter(const Suite& suite) : suite_(&suite) {}

    bool ReportContext(const Context& /*context*/) override {
        fmt::print("| Benchmark | Target | Measured | Holds |\n|---|---|---|---|\n");
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            const Row& row = suite_->rows_.at(run.run_name.function_name);
            const auto [measured, holds] =
                run.error_occurred ? Verdict{run.error_message, false} : row.judge(run.counters);
            fmt::print("| {} | {} | {} | {} |\n", row.title, row.target, measured,
                       !holds   ? ""
                       : *holds ? "yes"
                                : "no");
            std::fflush(stdout);
        }
    }

private:
    const Suite* suite_;
};

void Suite::add(const std::string& name, [[maybe_unused]] int laps,
                [[maybe_unused]] const std::function<void(benchmark::State&)>& measure,
                const std::string& title, const std::string& target,
                const std::function<Verdict(const Counters&)>& judge) {
    rows_[name] = {title, target, judge};
// The library keeps what it allocates here, which the analyzer takes for a leak.
#ifndef __clang_analyzer__
    benchmark::RegisterBenchmark(name.c_str(), measure)->Iterations(laps);
#endif
}

void Suite::run() {
    Reporter reporter(*this);
    benchmark::RunSpecifiedBenchmarks(&reporter);
}

std::string format_time(double seconds) {
    if (seconds < 1e-6) return fmt::format("{:.0f} ns", seconds * 1e9);
    if (seconds < 1e-3) return fmt::format("{:.3g} µs", seconds * 1e6);
    return seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3) : fmt::format("{:.3g} s", seconds);
}

std::function<Verdict(const Suite::Counters&)> within_times(std::optional<double> target) {
    return [=](const Suite::Counters& counters) {
        const double times = counters.at("cost");
        return Verdict{
            fmt::format("{:.1f} times: {} against {}", times, format_time(counters.at("seconds")),
                        format_time(counters.at("yardstick_seconds"))),
            target ? std::optional(times <= *target) : std::nullopt};
    };
}

}  // namespace sixty::bench
