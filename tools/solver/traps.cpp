#include "sixty/tools/solver/traps.hpp"

#include <unordered_set>

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/solver/playout.hpp"
#include "sixty/tools/solver/search.hpp"

namespace sixty::solver {
namespace {

constexpr u64 least_patience = 30'000;
constexpr u64 short_patience = 200;
constexpr usize suspects_a_batch = 32;
// A life that is lost this soon is not put down to the timer.
constexpr u32 quick_death_frames = 10 * frames_per_second;

// The solver cannot tell which field is the timer. It takes the timer to be what ends the life of a
// player who only waits, so the way out of a trap has to come sooner than that.
u32 frames_on_timer(const Problem& problem, const Ram& ram) {
    const std::optional<Playout> idle = wait_out(problem, ram);
    const bool timed = idle && !idle->won && idle->pads.size() > quick_death_frames;
    return timed ? static_cast<u32>(idle->pads.size()) : UINT32_MAX;
}

// A Suspect is a state of the exploration, played on with no button held until the hero is still.
// Many states come to rest alike, and a trap's movie should end in the trap and not above it.
struct Suspect {
    u32 node = 0;
    Ram ram{};
    Move rest{};
    u64 key = 0;

    Point at() const { return {rest.evaluation.x, rest.evaluation.y}; }
};

Move come_to_rest(const Problem& problem, Ram& ram) {
    constexpr u32 pause = 8;
    constexpr u32 longest = 3 * frames_per_second;
    Move move = problem.hold_or_throw(ram, {}, pause);
    while (!move.ends() && move.frames < longest) {
        const Move last = std::exchange(move, problem.hold_or_throw(ram, {}, pause));
        move.frames += last.frames;
        if (move.evaluation.x == last.evaluation.x && move.evaluation.y == last.evaluation.y) break;
    }
    return move;
}

using Squares = std::unordered_set<u64>;

u64 square_of(Point at) {
    return place_of({.x = at.x, .y = at.y});
}

// Returns the keys of the states from which a search went on to an end.
std::vector<u64> keys_on_the_way(const Search& search) {
    std::vector<u64> keys;
    for (u32 node = search.best_node(); node != 0;) {
        node = search.tree()[node].parent;
        keys.push_back(search.tree()[node].key);
    }
    return keys;
}

class TrapFinder {
public:
    TrapFinder(const Problem& problem, u64 patience, SearchContext& context)
        : problem_(problem),
          context_(context),
          patience_(patience),
          coarse_(strides_for(context.hold()).front()),
          exploration_(problem, problem.start(), {.aim = Aim::explore, .stride = coarse_}),
          tree_(exploration_.tree()) {}

    TrapSearch run(const Pads& win) {
        explore(win);
        cleared_.resize(tree_.size());
        for (u32 node = 0; node < tree_.size(); ++node) {
            if (tree_[node].can_end) clear(node, {});
        }
        examine_all(clear_quickly());
        check_checkpoints();
        tree_.add_positions(result_.places);
        result_.complete = !cut_short_ && !context_.out_of_time();
        return std::move(result_);
    }

private:
    // An Escape holds the keys of states that lead to an end, or nothing if none was found.
    using Escape = std::optional<std::vector<u64>>;

    // A Restart is where the next life begins, after a life is lost at one node.
    struct Restart {
        Ram ram;
        Evaluation evaluation;
        Pads pads;  // From the node.
    };

    // Advances the search until it ends or `should_stop()`. Returns false if it met a limit first.
    bool run_search(Search& search, double share_of_time, const auto& should_stop) {
        bool done = false;
        // The exploration stays in memory beside each later search, so each has half.
        while (!done && search.memory() < context_.memory_limit() / 2 &&
               !context_.has_used(share_of_time)) {
            search.advance(context_.pool);
            throw_if_fault(problem_.game().program(), search.fault());
            done = search.found() || search.exhausted() || should_stop();
        }
        context_.progress.states += search.tree().size();
        context_.report();
        cut_short_ = cut_short_ || !done;
        return done;
    }

    // The search is given up once it has gone a long while with no progress.
    bool run_search(Search& search) {
        return run_search(search, 1,
                          [&] { return search.expansions_since_progress() >= patience_; });
    }

    // A long level never quite runs out of things to discover, so the exploration ends once a long
    // stretch of it has made less than 1% more discoveries.
    void explore(const Pads& win) {
        exploration_.add_win(win);
        u64 discoveries = 0;
        u64 last_gain = 0;
        // Exploring alone finds nothing, so it leaves time to examine what it has reached.
        run_search(exploration_, 0.6, [&] {
            if (exploration_.discoveries() > discoveries + discoveries / 100) {
                discoveries = exploration_.discoveries();
                last_gain = exploration_.expansions();
            }
            return exploration_.expansions() - last_gain >= least_patience;
        });
    }

    // A way out of a state is also a way out of every state that led to it.
    void clear(u32 node, const std::vector<u64>& keys) {
        for (; !cleared_[node]; node = tree_[node].parent) {
            cleared_[node] = true;
            known_ends_.insert(tree_[node].key);
        }
        for (const u64 key : keys) known_ends_.insert(key);
    }

    Suspect suspect_at(u32 node) const {
        Suspect suspect{node, tree_.ram_of(node)};
        suspect.rest = come_to_rest(problem_, suspect.ram);
        suspect.key = problem_.key_or_throw(suspect.ram, coarse_);
        return suspect;
    }

    bool is_known_to_end(const Suspect& suspect) const {
        return suspect.rest.ends() || known_ends_.contains(suspect.key);
    }

    Escape try_at_random(const Suspect& suspect, u32 horizon) const {
        std::optional<Playout> playout =
            play_at_random(problem_, suspect.ram, {coarse_, horizon, suspect.node, &known_ends_});
        if (!playout) return std::nullopt;
        playout->keys.push_back(suspect.key);
        return std::move(playout->keys);
    }

    Escape try_quickly(const Suspect& suspect) const {
        if (Escape escape = try_at_random(suspect, quick_death_frames)) return escape;
        Search search(problem_, suspect.ram,
                      {Aim::end, coarse_, 4, quick_death_frames, &known_ends_});
        ThreadPool this_thread(1);
        while (!search.found() && !search.exhausted() && search.expansions() < short_patience) {
            search.advance(this_thread);
            throw_if_fault(problem_.game().program(), search.fault());
        }
        return search.found() ? Escape(keys_on_the_way(search)) : std::nullopt;
    }

    // Tries these nodes quickly, apart from those that come to rest in one of the `skipped`
    // squares. Returns the node and square of each that is not cleared.
    std::vector<std::pair<u32, u64>> try_batch(const std::vector<u32>& nodes,
                                               const Squares& skipped) {
        std::vector<std::pair<u64, Escape>> trials(nodes.size());
        context_.pool.run(nodes.size(), [&](usize index) {
            const Suspect suspect = suspect_at(nodes[index]);
            auto& [square, escape] = trials[index];
            square = square_of(suspect.at());
            if (is_known_to_end(suspect)) {
                escape.emplace();
            } else if (!skipped.contains(square)) {
                escape = try_quickly(suspect);
            }
        });
        std::vector<std::pair<u32, u64>> left;
        for (usize index = 0; index < nodes.size(); ++index) {
            if (const auto& [square, escape] = trials[index]; escape) {
                clear(nodes[index], *escape);
            } else {
                left.emplace_back(nodes[index], square);
            }
        }
        return left;
    }

    // Removes a batch of nodes that are not yet cleared from the back of the list.
    std::vector<u32> take_batch(std::vector<u32>& nodes) const {
        std::vector<u32> batch;
        for (; !nodes.empty() && batch.size() < suspects_a_batch; nodes.pop_back()) {
            if (!cleared_[nodes.back()]) batch.push_back(nodes.back());
        }
        return batch;
    }

    // Returns the nodes that are still in doubt, latest first. It works from the latest, since
    // clearing one clears its ancestors. It gives up on a square at its first failure there, as the
    // others in that square are likely to fail too.
    std::vector<u32> clear_quickly() {
        std::vector<u32> novel;
        for (u32 node = 0; node < tree_.size(); ++node) {
            if (tree_[node].novel) novel.push_back(node);
        }
        std::vector<u32> in_doubt;
        Squares hard;
        while (!novel.empty() && !context_.out_of_time()) {
            for (const auto& [node, square] : try_batch(take_batch(novel), hard)) {
                in_doubt.push_back(node);
                hard.insert(square);
            }
        }
        return in_doubt;
    }

    // This works from the earliest, so that a trap's movie is short.
    void examine_all(std::vector<u32> nodes) {
        while (!nodes.empty() && !context_.out_of_time()) {
            for (const auto& [node, square] : try_batch(take_batch(nodes), trapped_)) {
                if (!cleared_[node] && !trapped_.contains(square)) examine(suspect_at(node));
            }
        }
    }

    // Searches from a suspect at each stride, and records a trap if no search finds a way out.
    void examine(const Suspect& suspect) {
        if (is_known_to_end(suspect)) return clear(suspect.node, {});
        const u32 horizon = frames_on_timer(problem_, suspect.ram);
        if (const Escape escape =
                try_at_random(suspect, std::min(horizon, 10 * quick_death_frames)))
            return clear(suspect.node, *escape);
        // A player who comes late may only be short of time, which is no trap.
        const bool late = tree_[suspect.node].frame > horizon / 3;
        Squares squares;
        for (const int stride : {coarse_, 3, 1}) {
            const bool is_coarse = stride == coarse_;
            Search search(problem_, suspect.ram,
                          {.aim = Aim::end,
                           .stride = stride,
                           .batch_size = 64,
                           .horizon = horizon,
                           .known_ends = is_coarse ? &known_ends_ : nullptr});
            if (!run_search(search)) return;
            if (search.found())
                return clear(suspect.node,
                             is_coarse ? keys_on_the_way(search) : std::vector{suspect.key});
            if (search.met_horizon() && late) return;
            for (u32 node = 0; node < search.tree().size(); ++node)
                squares.insert(square_of(search.tree()[node].at));
            // Two suspects that can reach the same square are in the same trap.
            if (std::ranges::any_of(squares, [&](u64 one) { return trapped_.contains(one); }))
                return trapped_.merge(squares);
        }
        trapped_.merge(squares);
        record(Trap::Kind::stuck, suspect.node, Pads(suspect.rest.frames));
    }

    void record(Trap::Kind kind, u32 node, const Pads& after) {
        Pads pads = tree_.path_to(node);
        pads.insert(pads.end(), after.begin(), after.end());
        result_.traps.push_back({kind, std::move(pads)});
    }

    // Plays on to the next life, if the playout has lost one.
    std::optional<Restart> restart_after(std::optional<Playout> playout) const {
        if (!playout || playout->won) return std::nullopt;
        const std::optional<u32> wait = problem_.wait_for_control(playout->ram);
        if (!wait) return std::nullopt;
        playout->pads.resize(playout->pads.size() + *wait);
        return Restart{playout->ram, problem_.evaluate(playout->ram).value,
                       std::move(playout->pads)};
    }

    bool can_be_won(const Ram& ram) {
        return std::ranges::any_of(std::array{coarse_, 3, 1}, [&](int stride) {
            Search search(problem_, ram, {.stride = stride});
            return !run_search(search) || search.found();
        });
    }

    // Has `lose_life(node)` play on from each node, and searches from each different place, away
    // from the start, in which the next life begins. Returns the nodes that led to no next life.
    template <class LoseLife>
    std::vector<u32> check_restarts(View<u32> nodes, LoseLife lose_life) {
        const Point start = tree_[0].at;
        std::vector<u32> left;
        while (!nodes.empty() && !context_.out_of_time()) {
            std::vector<std::optional<Restart>> restarts(std::min(suspects_a_batch, nodes.size()));
            context_.pool.run(restarts.size(), [&](usize index) {
                restarts[index] = restart_after(lose_life(nodes[index]));
            });
            for (usize index = 0; index < restarts.size(); ++index) {
                const std::optional<Restart>& restart = restarts[index];
                if (!restart) {
                    left.push_back(nodes[index]);
                    continue;
                }
                const Evaluation& there = restart->evaluation;
                const bool away = magnitude(there.x - start.x) + magnitude(there.y - start.y) > 16;
                if (away && restart_places_.insert(place_of(there)).second &&
                    !can_be_won(restart->ram))
                    record(Trap::Kind::checkpoint, nodes[index], restart->pads);
            }
            nodes = nodes.subspan(restarts.size());
        }
        return left;
    }

    // The solver knows nothing of checkpoints, so it loses a life after each discovery. Random play
    // does that far sooner than the timer, which is waited out only where nothing else kills.
    void check_checkpoints() {
        std::vector<u32> nodes;
        for (u32 node = 0; node < tree_.size(); ++node) {
            if (tree_[node].is_discovery()) nodes.push_back(node);
        }
        nodes = check_restarts(nodes, [&](u32 node) {
            return play_at_random(problem_, tree_.ram_of(node),
                                  {coarse_, quick_death_frames, node});
        });
        // Passing a checkpoint changes a field, and so is a new fact. In case that field is busy,
        // one wait is also made in each 64 px square of each stage.
        Squares waited;
        std::erase_if(nodes, [&](u32 node) {
            Evaluation there = problem_.evaluate(tree_.ram_of(node)).value;
            there.x >>= 2;
            there.y >>= 2;
            return !waited.insert(place_of(there)).second && !tree_[node].new_fact;
        });
        check_restarts(nodes, [&](u32 node) { return wait_out(problem_, tree_.ram_of(node)); });
    }

    const Problem& problem_;
    SearchContext& context_;
    u64 patience_;
    int coarse_;
    Search exploration_;
    const Tree& tree_;
    std::vector<bool> cleared_;
    SeenSet known_ends_;
    Squares trapped_;  // The squares of the traps found so far.
    std::unordered_set<u64> restart_places_;
    bool cut_short_ = false;
    TrapSearch result_;
};

}  // namespace

TrapSearch find_traps(const Problem& problem, const Pads& win, u64 expansions_to_win,
                      SearchContext& context) {
    return TrapFinder(problem, std::max(least_patience, 2 * expansions_to_win), context).run(win);
}

}  // namespace sixty::solver
