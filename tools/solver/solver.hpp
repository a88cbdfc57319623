// Searches for input that wins a level without losing a life, using the game's real rules.
// The result depends on the game and the options, and never on the threads or the clock: time can
// stop a search, but not steer it.
#pragma once

#include <chrono>
#include <functional>
#include <set>
#include <stop_token>

#include "sixty/core/console/game.hpp"
#include "sixty/core/replay/input_log.hpp"

namespace sixty::solver {

// How near the best state has come, from 0 at the start to 100 only for a win.
struct Progress {
    int percent = 0;
    u64 states = 0;
};

struct Options {
    int hold = 1;  // The buttons change only on every nth frame.
    int threads = 1;
    std::chrono::duration<double> time_limit{60};
    usize memory_limit = usize{800} << 20;
    bool keep_places = false;
    std::function<void(Progress)> report{};
    std::stop_token stop{};  // A stop counts as running out of time.
};

struct Point {
    int x = 0;
    int y = 0;

    friend auto operator<=>(const Point&, const Point&) = default;
};

enum class Ending : u8 { won, out_of_states, out_of_time, out_of_memory, faulted };

struct Result {
    Ending ending = Ending::out_of_states;
    Progress progress;
    InputLog log;                // The win or the best attempt, with its sync record.
    std::vector<Point> route;    // The hero on each frame of that, from frame 0.
    std::set<Point> places;      // If asked for: everywhere reached, on a grid of 4 px.
    std::optional<Fault> fault;  // The log is then the input that leads to it.

    bool won() const { return ending == Ending::won; }
};

// The boot must name a level.
Result solve(const Game& game, const Boot& boot, const Options& options);

// The first level, from 1, to use each map.
std::vector<u16> distinct_levels(const Rules& rules);

}  // namespace sixty::solver
