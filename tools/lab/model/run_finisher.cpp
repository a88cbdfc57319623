#include "sixty/tools/lab/model/run_finisher.hpp"

#include <fmt/format.h>

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/solver/solver.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::lab {

void RunFinisher::start(const Workbench& bench) {
    if (busy()) return;
    Take take = bench.roll().take;
    take.inputs.resize(bench.preview().frame());
    stop_ = {};
    percent_ = 0;
    answer_ = std::async(std::launch::async, &RunFinisher::search, this, bench.game(), bench.boot(),
                         std::move(take), stop_.get_token());
}

RunFinisher::Answer RunFinisher::search(const Game& game, const Boot& boot, Take take,
                                        const std::stop_token& stop) try {
    const usize from = take.inputs.size();
    const solver::Result result = solver::solve(
        game, boot,
        {.threads = threads_or_cores(0),
         .time_limit = time_limit_,
         .opening = std::exchange(take.inputs, {}),
         .report = [&](const solver::Progress& progress) { percent_ = progress.percent; },
         .stop = stop});
    throw_if_fault(game.program(), result.fault);
    if (!result.won()) {
        return {{fmt::format("From frame {}, the solver {} at {}% of the way", from,
                             stop.stop_requested() ? "was stopped" : describe(result.ending),
                             result.progress.percent),
                 true}};
    }
    take.inputs = inputs_of(result.log);
    return {{fmt::format("The solver's run wins on frame {}. Any other input is among the branches",
                         result.log.size())},
            std::move(take)};
} catch (const std::runtime_error& error) {
    return {{error.what(), true}};
}

void RunFinisher::deliver(Workbench& bench) {
    // A drag or a recording is left to end first, so that the take does not change under it.
    if (!busy() || bench.in_gesture() ||
        answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return;
    }
    const Answer answer = answer_.get();
    bench.tell({});
    if (const auto& win = answer.win) bench.edit_roll([&](Roll& roll) { roll.switch_to(*win); });
    if (!bench.notice().is_error) bench.tell(answer.notice);
}

}  // namespace sixty::lab
