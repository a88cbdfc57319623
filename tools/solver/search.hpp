// A Search is a best-first search that chooses an input every `stride` frames. It works in batches:
// one thread picks the states, all threads try every input on them, and one thread merges the
// results in order. The number of threads therefore affects only the speed.
// solver_hooks.hpp defines the evaluation, its distance, the survey and the state key.
#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "sixty/tools/solver/frontier.hpp"
#include "sixty/tools/solver/seen_set.hpp"
#include "sixty/tools/solver/solver.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::solver {

struct Problem {
    Problem(const Game& to_solve, const Boot& boot);

    HookResult<Evaluation> evaluate(const Ram& ram) const {
        return game.program().evaluate(game.cartridge(), survey, ram);
    }

    const Game& game;
    Ram start;
    Survey survey;
    Evaluation start_evaluation;
    std::vector<Pad> inputs;
};

struct Attempt {
    std::vector<Pad> pads;
    u32 distance = UINT32_MAX;
};

class Search {
public:
    Search(const Problem& problem, int stride);

    void advance(ThreadPool& pool);

    bool won() const { return won_; }
    // A fault ends the search. The best attempt is then the input that leads to it.
    const std::optional<Fault>& fault() const { return fault_; }
    bool exhausted() const { return frontier_.empty(); }
    u64 states() const { return nodes_.size(); }
    u32 least_distance() const { return least_distance_; }
    u64 expansions_since_improvement() const { return expansions_since_improvement_; }
    // Estimates the bytes in use from element counts, so that the memory limit is hit
    // deterministically.
    usize memory() const;

    Attempt best_attempt() const;
    // Adds each position that the hero reached, for the route map.
    void add_places(std::set<Point>& places) const;

private:
    // A node is the state reached from its parent by holding `pad` until `frame`. Only some nodes
    // store their RAM. The others are replayed from the nearest ancestor that does.
    struct Node {
        std::unique_ptr<Ram> ram{};
        u32 parent = 0;
        u32 frame = 0;
        i32 x = 0;
        i32 y = 0;
        Pad pad{};
        u8 steps_from_stored_ram = 0;
    };

    struct Child {
        Evaluation evaluation;
        u64 key = 0;
        u32 frames = 0;
        Pad pad;
        std::optional<Fault> fault{};
    };

    struct alignas(64) Job {
        u32 node = 0;
        std::unique_ptr<Ram> ram_to_keep;
        std::vector<Child> children;
    };

    HookResult<u64> key_of(const Ram& ram) const;
    Ram rebuild(u32 node) const;
    std::optional<Child> try_input(Ram ram, Pad pad, u64 parent_key) const;
    void expand(Job& job) const;
    void collect(Job& job);

    const Problem& problem_;
    int stride_;
    std::deque<Node> nodes_;
    SeenSet seen_;
    Frontier frontier_;
    std::vector<Job> jobs_;
    usize kept_rams_ = 0;
    u32 best_node_ = 0;
    u32 least_distance_;
    u64 expansions_since_improvement_ = 0;
    bool won_ = false;
    std::optional<Fault> fault_;
};

}  // namespace sixty::solver
