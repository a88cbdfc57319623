#include "sixty/tools/lab/model/level_checker.hpp"

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/loader/start.hpp"
#include "sixty/tools/solver/solver.hpp"

namespace sixty::lab {

void LevelChecker::check(const Game& game, u8 jump, usize first_level) {
    if (is_about(game, jump) || game.program().solver_inputs.empty()) return;
    subject_ = {game.identity(), jump};
    thread_ = {};
    const usize levels = game.rules().levels.size();
    results_.assign(levels, {});
    thread_ = std::jthread([=, this](const std::stop_token& stop) {
        for (usize done = 0; done < levels && !stop.stop_requested(); ++done)
            check_level(game, {static_cast<u16>((first_level - 1 + done) % levels + 1), jump},
                        stop);
    });
}

void LevelChecker::check_level(const Game& game, const Boot& boot, const std::stop_token& stop) {
    const auto post = [&](LevelCheck check) {
        const std::scoped_lock lock(mutex_);
        results_[boot.level - 1] = std::move(check);
    };
    try {
        const solver::Result result =
            solver::solve(game, boot,
                          {.hold = hold,
                           .time_limit = time_for_a_level_,
                           .report =
                               [&](solver::Progress progress) {
                                   post({LevelCheck::State::searching, progress.percent});
                               },
                           .stop = stop});
        Take take{"", boot.level, blank_movie(game, boot).jump};
        for (const LoggedFrame& frame : result.log) take.inputs.push_back(frame.input);
        post({result.won() ? LevelCheck::State::beaten : LevelCheck::State::not_found,
              result.progress.percent, std::move(take),
              result.fault ? describe_fault(game.program(), *result.fault) : ""});
    } catch (const std::exception& error) {
        post({.state = LevelCheck::State::not_found, .failure = error.what()});
    }
}

std::vector<LevelCheck> LevelChecker::results() const {
    const std::scoped_lock lock(mutex_);
    return results_;
}

}  // namespace sixty::lab
