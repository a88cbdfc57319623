#include "sixty/tools/lab/model/level_checker.hpp"

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::lab {
namespace {

LevelCheck check_of(const Game& game, const Boot& boot, const solver::Result& result) {
    const auto take_of = [&](const InputLog& log) {
        return Take{"", boot.level, blank_movie(game, boot).jump, inputs_of(log)};
    };
    LevelCheck check{result.won() ? LevelCheck::State::beaten : LevelCheck::State::not_found,
                     result.progress.percent, take_of(result.log),
                     result.fault ? describe_fault(game.program(), *result.fault) : "",
                     result.ending};
    for (const solver::Trap& trap : result.traps)
        check.traps.push_back({trap.at, describe(trap), take_of(trap.log)});
    return check;
}

}  // namespace

void LevelChecker::check(const Game& game, u8 jump, usize first_level) {
    if (is_about(game, jump)) return;
    subject_ = {game.identity(), jump};
    thread_ = {};
    const usize levels = game.rules().levels.size();
    results_.assign(levels, {});
    thread_ = std::jthread([=, this](const std::stop_token& stop) {
        for (usize done = 0; done < 2 * levels && !stop.stop_requested(); ++done) {
            const usize index = (first_level - 1 + done) % levels;
            const bool traps = done >= levels;
            if (!traps || results()[index].state == LevelCheck::State::beaten)
                check_level(game, {static_cast<u16>(index + 1), jump}, traps, stop);
        }
    });
}

void LevelChecker::check_level(const Game& game, const Boot& boot, bool traps,
                               const std::stop_token& stop) {
    const auto post = [&](LevelCheck check) {
        const std::scoped_lock lock(mutex_);
        results_[boot.level - 1] = std::move(check);
    };
    const auto report = [&](const solver::Progress& progress) {
        if (!traps) post({LevelCheck::State::searching, progress.percent});
    };
    try {
        const solver::Result result =
            solver::solve(game, boot,
                          {.hold = hold,
                           .time_limit = (traps ? 3 : 1) * time_for_a_level_,
                           .traps = traps,
                           .report = report,
                           .stop = stop});
        LevelCheck check = check_of(game, boot, result);
        if (traps) {
            check.trap_search = result.traps_complete ? LevelCheck::TrapSearch::complete
                                                      : LevelCheck::TrapSearch::cut_short;
        }
        post(std::move(check));
    } catch (const std::exception& error) {
        post({.state = LevelCheck::State::not_found, .failure = error.what()});
    }
}

std::vector<LevelCheck> LevelChecker::results() const {
    const std::scoped_lock lock(mutex_);
    return results_;
}

}  // namespace sixty::lab
