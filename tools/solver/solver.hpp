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

struct Progress {
    enum class Task : u8 { first_win, traps, faster_win };

    Task task = Task::first_win;
    // This is how near the best state is to the goal. It is 0 at the start, and 100 only for a win.
    int percent = 0;
    u64 states = 0;
    usize frames = 0;  // The length of the best win so far.
};

// The command line and Python both keep a user's options within these limits.
inline constexpr int max_hold = 600;
inline constexpr double min_seconds = 0.001;
inline constexpr double max_seconds = 1e6;
inline constexpr int min_memory_mib = 16;
inline constexpr int max_memory_mib = 65536;

struct Options {
    int hold = 1;  // The buttons change only on every nth frame.
    int threads = 1;
    std::chrono::duration<double> time_limit{60};
    usize memory_limit = usize{800} << 20;
    // The search starts after this input. If the input reaches the goal, it is improved instead.
    std::vector<Input> opening{};
    std::string until{};   // If set, this Condition is the goal, in place of winning the level.
    bool traps = false;    // After a win, look for traps.
    bool fastest = false;  // After a win, look for faster ones until the time limit.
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

struct Trap {
    enum class Kind : u8 {
        stuck,       // The player can neither win nor lose a life, except by the timer.
        checkpoint,  // A new life begins here, and cannot win.
    };

    Kind kind = Kind::stuck;
    Point at;
    InputLog log;  // This input ends in the trap.
};

struct Result {
    Ending ending = Ending::out_of_states;
    Progress progress;
    InputLog log;                // The win or the best attempt, with its sync record.
    std::vector<Point> route;    // The hero's position on each frame of `log`, from frame 0.
    std::set<Point> places;      // With `keep_places`: every position reached, on a 4 px grid.
    std::optional<Fault> fault;  // If set, `log` is the input that causes the fault.
    usize first_win_frames = 0;  // The length of the win before it was improved.
    std::vector<Trap> traps;
    bool traps_complete = false;  // The search for traps ran, and ended within the limits.

    bool won() const { return ending == Ending::won; }
};

// The boot must name a level, unless `options.until` sets the goal.
Result solve(const Game& game, const Boot& boot, const Options& options);

// Returns a phrase such as "ran out of time".
std::string_view describe(Ending ending);
// Says in a sentence what kind of trap it is, and where.
std::string describe(const Trap& trap);

// Returns the 1-based number of the first level that uses each map.
std::vector<u16> distinct_levels(const Rules& rules);

}  // namespace sixty::solver
