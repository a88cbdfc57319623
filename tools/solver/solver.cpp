#include "sixty/tools/solver/solver.hpp"

#include <deque>

#include "sixty/core/console/console.hpp"
#include "sixty/tools/solver/search.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::solver {
namespace {

constexpr int coarsest_stride = 8;
constexpr u64 first_patience = 150'000;

// Deciding every 8 frames solves most levels fastest. Finer strides are the fallback.
std::vector<int> strides_for(int hold) {
    std::vector<int> strides{hold};
    while (strides.front() * 2 <= coarsest_stride)
        strides.insert(strides.begin(), strides.front() * 2);
    return strides;
}

// Plays the attempt on a fresh console, for its sync record and route, and as a check on the
// search.
void replay(const Problem& problem, const Boot& boot, const std::vector<Pad>& pads,
            Result& result) {
    Console console(problem.game, boot);
    bool failed = false;
    const auto note_place = [&] {
        const Evaluation evaluation = problem.evaluate(console.ram()).value;
        failed = failed || evaluation.verdict == Evaluation::Verdict::failed;
        result.route.push_back({evaluation.x, evaluation.y});
    };
    note_place();
    for (usize frame = 0; frame < pads.size() && !console.fault(); ++frame) {
        const Input input{{pads[frame]}};
        console.step(input);
        result.log.push_back({input});
        if (!console.fault()) result.log.back().sync = sync_hash(console.ram());
        note_place();
    }
    // The search never draws, so a fault in `draw` shows up only here.
    if (console.fault()) {
        result.ending = Ending::faulted;
        result.fault = console.fault();
    }
    if (result.won() && (failed || console.outcome() != Outcome::won)) {
        throw Error(
            std::string(problem.game.program().name),
            "the movie that the solver found does not win when replayed. Check that the rules "
            "keep all their state in RAM, and that `stand` agrees with the outcome");
    }
}

}  // namespace

Result solve(const Game& game, const Boot& boot, const Options& options) {
    const Problem problem(game, boot);
    ThreadPool pool(options.threads);
    const auto started = std::chrono::steady_clock::now();
    const u64 whole_distance = std::max(problem.start_evaluation.distance, 1U);
    Result result;
    Attempt best;
    const auto progress_at = [&](u32 distance, u64 states) {
        const u64 left = std::min<u64>(std::min(distance, best.distance), whole_distance);
        return Progress{std::min(static_cast<int>(100 - 100 * left / whole_distance), 99),
                        result.progress.states + states};
    };

    // Each stride is searched until it has made `patience` expansions without getting nearer the
    // goal. It is then queued to restart with four times the patience, unless no other stride is
    // left.
    std::deque<std::pair<int, u64>> passes;
    for (const int stride : strides_for(options.hold)) passes.emplace_back(stride, first_patience);
    while (!passes.empty() && !result.won() && !result.fault &&
           result.ending != Ending::out_of_time) {
        const auto [stride, patience] = passes.front();
        passes.pop_front();
        Search search(problem, stride);
        for (;;) {
            search.advance(pool);
            if (options.report)
                options.report(progress_at(search.least_distance(), search.states()));
            if (search.won()) {
                result.ending = Ending::won;
            } else if (search.fault()) {
                result.ending = Ending::faulted;
                result.fault = search.fault();
            } else if (std::chrono::steady_clock::now() - started >= options.time_limit ||
                       options.stop.stop_requested()) {
                result.ending = Ending::out_of_time;
            } else if (search.memory() > options.memory_limit) {
                result.ending = Ending::out_of_memory;
            } else if (search.expansions_since_improvement() > patience && !passes.empty()) {
                passes.emplace_back(stride, 4 * patience);
            } else if (!search.exhausted()) {
                continue;
            }
            break;
        }
        result.progress = progress_at(search.least_distance(), search.states());
        if (search.won() || search.fault() || search.least_distance() < best.distance)
            best = search.best_attempt();
        if (options.keep_places) search.add_places(result.places);
    }
    if (result.won()) result.progress.percent = 100;
    replay(problem, boot, best.pads, result);
    return result;
}

std::vector<u16> distinct_levels(const Rules& rules) {
    std::set<u16> maps;
    std::vector<u16> levels;
    for (usize index = 0; index < rules.levels.size(); ++index) {
        if (maps.insert(rules.levels[index].map).second)
            levels.push_back(static_cast<u16>(index + 1));
    }
    return levels;
}

}  // namespace sixty::solver
