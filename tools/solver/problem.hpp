// A Problem is a game as the searches see it: a state to start from, the inputs to try, and a way
// to evaluate and compare states. It never changes during a search, so threads can share it.
// solver_hooks.hpp defines the evaluation, its distance, the survey and the state key.
#pragma once

#include "sixty/tools/solver/condition.hpp"
#include "sixty/tools/solver/fallback_hooks.hpp"

namespace sixty::solver {

// This is pad 1's input on each frame.
using Pads = std::vector<Pad>;

// A place is a 16 px square of one stage. The searches spread their effort over places.
inline u64 place_of(const Evaluation& evaluation) {
    StateKey key;
    key.add(evaluation.x >> 4, evaluation.y >> 4, evaluation.stage);
    return key.hash();
}

// A Move is the result of holding one input.
struct Move {
    Evaluation evaluation{};
    u32 frames = 0;
    std::optional<Fault> fault{};

    bool won() const { return evaluation.verdict == Verdict::won; }
    bool failed() const { return evaluation.verdict == Verdict::failed; }
    bool waits() const { return evaluation.verdict == Verdict::waiting; }
    bool ends() const { return won() || failed() || fault; }
};

class Problem {
public:
    // The problem starts after `options.opening`, unless that already reaches the goal.
    Problem(const Game& game, const Boot& boot, const Options& options);

    const Game& game() const { return game_; }
    const Ram& start() const { return start_; }
    // Returns the input from power-on to the start.
    View<Input> opening() const { return opening_; }
    // If `options.opening` reaches the goal, this is its input up to that frame.
    const std::optional<std::vector<Input>>& given_win() const { return given_win_; }
    View<Pad> inputs() const { return inputs_; }

    bool is_goal(const Ram& ram) const;
    HookResult<Evaluation> evaluate(const Ram& ram) const;
    HookResult<u64> key_of(const Ram& ram, int stride) const;
    u64 key_or_throw(const Ram& ram, int stride) const;
    // Returns how much of the way to the goal a state has come, from 0 to 99.
    int percent(const Evaluation& evaluation) const;

    // Plays `frames` frames, or fewer if one wins, fails or faults.
    Move hold(Ram& ram, Pad pad, u32 frames) const;
    // This is `hold` for the searches that follow a win. It throws a FaultError at a fault.
    Move hold_or_throw(Ram& ram, Pad pad, u32 frames) const;
    // Plays with no button held until the input moves the hero, as after a lost life. Returns the
    // frames played, or nothing if that time never comes.
    std::optional<u32> wait_for_control(Ram& ram) const;

private:
    void play_opening(View<Input> opening);

    const Game& game_;
    FallbackHooks fallback_;
    std::optional<Condition> until_;
    Pads inputs_;
    Ram start_;
    std::vector<Input> opening_;
    std::optional<std::vector<Input>> given_win_;
    Survey survey_;
    Evaluation at_start_;
};

}  // namespace sixty::solver
