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

// `percent` is how near the best state is to the goal. It is 0 at the start, and 100 only for a
// win.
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
    std::vector<Point> route;    // The hero's position on each frame of `log`, from frame 0.
    std::set<Point> places;      // With `keep_places`: every position reached, on a 4 px grid.
    std::optional<Fault> fault;  // If set, `log` is the input that causes the fault.

    bool won() const { return ending == Ending::won; }
};

// The boot must name a level.
Result solve(const Game& game, const Boot& boot, const Options& options);

// Returns the 1-based number of the first level that uses each map.
std::vector<u16> distinct_levels(const Rules& rules);

}  // namespace sixty::solver
