#include "sixty/tools/solver/solver.hpp"

#include <deque>

#include "sixty/core/console/console.hpp"
#include "sixty/tools/solver/beam.hpp"
#include "sixty/tools/solver/hill_climb.hpp"
#include "sixty/tools/solver/search.hpp"
#include "sixty/tools/solver/traps.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::solver {
namespace {

struct Attempt {
    Ending ending = Ending::out_of_states;
    Pads pads;
    u32 distance = UINT32_MAX;
    std::optional<Fault> fault;
    u64 expansions = 0;
};

std::optional<Ending> ending_of(const Search& search, const SearchContext& context) {
    if (search.found()) return Ending::won;
    if (search.fault()) return Ending::faulted;
    if (context.out_of_time()) return Ending::out_of_time;
    if (search.memory() > context.memory_limit()) return Ending::out_of_memory;
    return search.exhausted() ? std::optional(Ending::out_of_states) : std::nullopt;
}

// Each stride is searched until it has made `patience` expansions with no progress. It is then
// queued to restart with four times the patience, unless no other stride is left.
Attempt find_a_win(const Problem& problem, SearchContext& context, std::set<Point>* places) {
    constexpr u64 first_patience = 150'000;
    std::deque<std::pair<int, u64>> passes;
    for (const int stride : strides_for(context.hold()))
        passes.emplace_back(stride, first_patience);
    Attempt best;
    while (!passes.empty()) {
        const auto [stride, patience] = passes.front();
        passes.pop_front();
        Search search(problem, problem.start(), {.stride = stride});
        const u64 earlier_states = context.progress.states;
        std::optional<Ending> ending;
        while (!ending && (search.expansions_since_progress() <= patience || passes.empty())) {
            search.advance(context.pool);
            context.progress.states = earlier_states + search.tree().size();
            if (search.best().distance <= best.distance)
                context.progress.percent = problem.percent(search.best());
            context.report();
            ending = ending_of(search, context);
        }
        if (!ending) passes.emplace_back(stride, 4 * patience);
        if (search.found() || search.fault() || search.best().distance < best.distance) {
            best.pads = search.tree().path_to(search.best_node());
            best.distance = search.best().distance;
        }
        best.fault = search.fault();
        best.expansions += search.expansions();
        if (places != nullptr) search.tree().add_positions(*places);
        // If any stride ran out of memory, that is the ending, even if another ran out of states.
        if (ending && *ending != Ending::out_of_states) best.ending = *ending;
        if (best.ending != Ending::out_of_states && best.ending != Ending::out_of_memory) break;
    }
    return best;
}

// Runs ever wider beams at each stride, and climbs from each beam's win and from the best so far.
Pads find_the_fastest_win(const Problem& problem, Pads fastest, SearchContext& context) {
    constexpr usize first_width = 128;
    constexpr usize widest = 1 << 20;
    std::minstd_rand random;
    const auto climb_from = [&](const Pads& win, usize width) {
        const std::optional<Pads> faster =
            climb_hill(problem, win, 8 * width * win.size(), random, context);
        if (faster && faster->size() <= fastest.size()) fastest = *faster;
        context.progress.frames = problem.opening().size() + fastest.size();
    };
    for (usize width = first_width; fastest.size() > 1 && !context.out_of_time();
         width = std::min(width + width / 2, widest)) {
        for (const int stride : strides_for(context.hold())) {
            // A win that is a little slower may still climb to be the fastest.
            const BeamShape shape{width, stride, fastest.size() + fastest.size() / 128};
            if (shape.memory(problem.inputs().size()) > context.memory_limit()) continue;
            if (const auto win = search_beam(problem, shape, context)) climb_from(*win, width);
        }
        climb_from(fastest, width);
    }
    return fastest;
}

struct Replay {
    InputLog log;
    std::vector<Point> route;
    std::optional<Fault> fault;
    bool reaches_goal = false;
};

// Plays the input on a fresh console, for its sync record and route, and as a check on the search.
Replay replay(const Problem& problem, const Boot& boot, View<Input> inputs) {
    Console console(problem.game(), boot);
    Replay result;
    const auto note_place = [&] {
        const Evaluation evaluation = problem.evaluate(console.ram()).value;
        result.route.push_back({evaluation.x, evaluation.y});
    };
    note_place();
    for (usize frame = 0; frame < inputs.size() && !console.fault(); ++frame) {
        console.step(inputs[frame]);
        result.log.push_back({inputs[frame]});
        if (!console.fault()) result.log.back().sync = sync_hash(console.ram());
        note_place();
    }
    result.fault = console.fault();
    result.reaches_goal = problem.is_goal(console.ram());
    return result;
}

std::vector<Input> from_power_on(const Problem& problem, const Pads& pads) {
    std::vector<Input> inputs(problem.opening().begin(), problem.opening().end());
    for (const Pad pad : pads) inputs.push_back({{pad}});
    return inputs;
}

void add_traps(const Problem& problem, const Boot& boot, TrapSearch search, Result& result) {
    for (const auto& [kind, pads] : search.traps) {
        Replay run = replay(problem, boot, from_power_on(problem, pads));
        result.traps.push_back({kind, run.route.back(), std::move(run.log)});
    }
    result.traps_complete = search.complete;
    result.places.merge(search.places);
}

}  // namespace

Result solve(const Game& game, const Boot& boot, const Options& options) {
    if (boot.level == 0 && options.until.empty()) {
        throw Error("the solver",
                    "cannot tell which level to win in a run that starts at the title screen. "
                    "Start the run at a level, or set a goal with --until");
    }
    const Problem problem(game, boot, options);
    const std::optional<std::vector<Input>>& given = problem.given_win();
    SearchContext context(options);
    Result result;
    Attempt attempt;
    if (given) {
        attempt.ending = Ending::won;
        for (const Input& input : *given) attempt.pads.push_back(input.pads[0]);
    } else {
        attempt = find_a_win(problem, context, options.keep_places ? &result.places : nullptr);
    }
    result.ending = attempt.ending;
    std::vector<Input> inputs = given.value_or(from_power_on(problem, attempt.pads));

    if (result.won()) {
        context.progress.percent = 100;
        context.progress.frames = result.first_win_frames = inputs.size();
        if (options.traps) {
            context.progress.task = Progress::Task::traps;
            add_traps(problem, boot, find_traps(problem, attempt.pads, attempt.expansions, context),
                      result);
        }
        if (options.fastest || given) {
            context.progress.task = Progress::Task::faster_win;
            const Pads fastest = find_the_fastest_win(problem, attempt.pads, context);
            if (fastest.size() < attempt.pads.size()) inputs = from_power_on(problem, fastest);
        }
    }

    Replay run = replay(problem, boot, inputs);
    // The search never draws, so a fault in `draw` shows up only in the replay.
    result.fault = run.fault ? run.fault : attempt.fault;
    if (result.fault) result.ending = Ending::faulted;
    if (result.won() && !run.reaches_goal) {
        throw Error(
            std::string(game.program().name),
            "the movie that the solver found does not win when replayed. Check that the rules "
            "keep all their state in RAM, and that `stand` agrees with the outcome");
    }
    result.progress = context.progress;
    result.log = std::move(run.log);
    result.route = std::move(run.route);
    return result;
}

std::string_view describe(Ending ending) {
    constexpr std::array phrases = {"won", "found no more states", "ran out of time",
                                    "ran out of memory", "met a fault"};
    return phrases[index_of(ending)];
}

std::string describe(const Trap& trap) {
    return fmt::format("{} at ({}, {})",
                       trap.kind == Trap::Kind::stuck
                           ? "a player can neither win nor lose a life"
                           : "the level cannot be won from the checkpoint",
                       trap.at.x, trap.at.y);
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
