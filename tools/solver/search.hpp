// A Search is a best-first search that chooses an input every `stride` frames. It takes states from
// the Frontier, which leads toward the goal. While that brings it no nearer, it takes half of them
// by Novelty instead.
//
// It works in batches: one thread picks the states, all threads try every input on them, and one
// thread merges the results in order. The number of threads therefore affects only the speed. A
// batch is small on open ground, and grows at an obstacle.
#pragma once

#include <queue>

#include "sixty/tools/solver/frontier.hpp"
#include "sixty/tools/solver/novelty.hpp"
#include "sixty/tools/solver/seen_set.hpp"
#include "sixty/tools/solver/tree.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::solver {

enum class Aim : u8 {
    win,
    end,      // It stops at a win or a lost life, whichever it finds first.
    explore,  // It stops at neither, and goes by novelty alone.
};

struct Strategy {
    Aim aim = Aim::win;
    int stride = 8;
    usize batch_size = 192;    // The most states that a batch expands.
    u32 horizon = UINT32_MAX;  // States this many frames from the root are dropped.
    // The keys of states that are known to lead to an end. Reaching one counts as ending.
    const SeenSet* known_ends = nullptr;
};

class Search {
public:
    Search(const Problem& problem, const Ram& root, const Strategy& strategy);

    // Adds the states along a win, so that an exploration starts from the whole length of the
    // level.
    void add_win(View<Pad> pads);
    void advance(ThreadPool& pool);

    // Returns whether the search has met its aim. The best node is then the one that does.
    bool found() const { return found_; }
    // A fault ends the search. The best node is then the one that leads to it.
    const std::optional<Fault>& fault() const { return fault_; }
    bool exhausted() const { return unexpanded_ == 0; }
    bool met_horizon() const { return met_horizon_; }

    const Tree& tree() const { return tree_; }
    u32 best_node() const { return best_node_; }
    const Evaluation& best() const { return best_; }
    u64 expansions() const { return expansions_; }
    u64 discoveries() const { return discoveries_; }
    // Progress is a state nearer the goal, or a discovery.
    u64 expansions_since_progress() const { return expansions_ - last_progress_; }
    // Estimates the bytes in use from element counts, so that the memory limit is hit
    // deterministically.
    usize memory() const;

private:
    struct Child {
        Pad pad;
        Move move{};
        u64 key = 0;
        Novelty::Facts facts{};
    };

    struct alignas(64) Job {
        u32 node = 0;
        std::unique_ptr<Ram> ram_to_keep;
        std::vector<Child> children;
    };

    // The rarest state comes first, then the nearest to the goal, then the oldest.
    using QueueEntry = std::tuple<u32, u32, u32>;

    u32 take(bool by_novelty);
    std::optional<Child> try_input(Ram ram, Pad pad, u64 parent_key) const;
    void mark_trivial_facts(const Ram& ram, Child& child) const;
    std::optional<u64> unseen_key(const Child& child) const;
    void expand(Job& job) const;
    bool meets_aim(const Child& child) const;
    u32 keep(u32 parent, const Child& child, u64 key);
    void collect(Job& job);

    const Problem& problem_;
    Strategy strategy_;
    Evaluation best_;
    Tree tree_;
    SeenSet seen_;
    Frontier frontier_;
    Novelty novelty_;
    std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> rarest_;
    std::vector<Job> jobs_;
    u32 best_node_ = 0;
    u64 unexpanded_ = 1;
    u64 expansions_ = 0;
    u64 discoveries_ = 0;
    u64 last_improvement_ = 0;
    u64 last_progress_ = 0;
    bool always_stalled_;
    bool stalled_ = false;
    bool met_horizon_ = false;
    bool found_ = false;
    std::optional<Fault> fault_;
};

}  // namespace sixty::solver
