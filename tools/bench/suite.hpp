// Registers benchmarks with Google Benchmark, and prints each result beside its target.
#pragma once

#include <benchmark/benchmark.h>

#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/loader/game_loader.hpp"

namespace sixty::bench {

struct Play {
    Boot boot;
    InputLog log;
};

// A bundled game, and those of its golden movies that win.
struct Subject {
    Game game;
    std::vector<Play> wins;

    std::string name() const { return std::string(game.program().name); }
    const Play& longest_win() const {
        return *std::ranges::max_element(wins, {},
                                         [](const Play& play) { return play.log.size(); });
    }
};

struct Verdict {
    std::string measured;
    std::optional<bool> holds{};  // Empty if the benchmark has no target.
};

class Suite {
public:
    using Counters = benchmark::UserCounters;

    // `name` is for --benchmark_filter, and `title` for the table.
    void add(const std::string& name, int laps,
             const std::function<void(benchmark::State&)>& measure, const std::string& title,
             const std::string& target, const std::function<Verdict(const Counters&)>& judge);
    // Runs the benchmarks, and prints a Markdown table row as each one finishes.
    void run();

private:
    struct Row {
        std::string title;
        std::string target;
        std::function<Verdict(const Counters&)> judge;
    };
    class Reporter;

    std::map<std::string, Row> rows_;
};

// Formats a duration in a suitable unit, such as "4.1 µs".
std::string format_time(double seconds);
// Judges the counters of `race` by how many times the yardstick's time the workload may take.
std::function<Verdict(const Suite::Counters&)> within_times(std::optional<double> target);

// console_speed.cpp
void add_console_benchmarks(Suite& suite, const std::vector<Subject>& subjects,
                            const Catalog& catalog);
// process_speed.cpp
void add_process_benchmarks(Suite& suite, const Subject& subject);
// python_speed.cpp
void add_python_benchmarks(Suite& suite, const Subject& subject);
// growth.cpp
void add_growth_benchmarks(Suite& suite, const Subject& subject, const GameLoader& loader);
// tool_speed.cpp
void add_tool_benchmarks(Suite& suite, const std::vector<Subject>& subjects,
                         const GameLoader& loader);

}  // namespace sixty::bench
