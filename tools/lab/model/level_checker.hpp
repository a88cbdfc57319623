// Runs the solver on every level in the background, first for a win and then for traps. It starts
// again when the rules change.
#pragma once

#include <mutex>
#include <thread>

#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/solver/solver.hpp"

namespace sixty::lab {

struct LevelCheck {
    enum class State : u8 { waiting, searching, beaten, not_found };
    enum class TrapSearch : u8 { waiting, cut_short, complete };

    struct Trap {
        solver::Point at;
        std::string description;
        Take take;  // It ends in the trap.
    };

    State state = State::waiting;
    int percent = 0;
    Take take{};  // The winning input, or else the best attempt.
    std::string failure{};
    solver::Ending ending{};
    TrapSearch trap_search = TrapSearch::waiting;
    std::vector<Trap> traps{};
};

class LevelChecker {
public:
    // The solver holds each input for this many frames, a rate that a person can match, so that
    // "beaten" suggests that a player could win too.
    static constexpr int hold = 8;

    explicit LevelChecker(std::chrono::seconds time_for_a_level = std::chrono::seconds(20))
        : time_for_a_level_(time_for_a_level) {}

    bool is_about(const Game& game, u8 jump) const {
        return subject_ == std::pair(game.identity(), jump);
    }
    // Starts checking every level, from `first_level` (counting from 1). It does nothing if the
    // last check was for the same game and jump. `jump` has the meaning of `Boot::jump`.
    void check(const Game& game, u8 jump, usize first_level);

    // Returns one result for each level.
    std::vector<LevelCheck> results() const;

private:
    void check_level(const Game& game, const Boot& boot, bool traps, const std::stop_token& stop);

    std::chrono::seconds time_for_a_level_;
    std::optional<std::pair<Game::Identity, u8>> subject_;
    mutable std::mutex mutex_;
    std::vector<LevelCheck> results_;
    std::jthread thread_;
};

}  // namespace sixty::lab
