// Holds the unexpanded states, grouped into regions by stage and 16x16 px square. The next state
// comes from the region nearest the goal, but each pick adds a pixel to that region's distance. The
// search is therefore greedy on open ground, and spreads backwards at an obstacle.
#pragma once

#include <queue>
#include <random>
#include <unordered_map>
#include <vector>

#include "sixty/tools/solver/problem.hpp"

namespace sixty::solver {

class Frontier {
public:
    void add(u32 node, u32 frame, const Evaluation& evaluation);
    u32 take();
    usize memory() const;

private:
    struct Entry {
        u32 node;
        u32 frame;
        u32 distance;
    };

    struct Region {
        std::vector<Entry> entries;
        u64 distance = 0;
        u64 turns = 0;
    };

    // A QueueEntry holds a region's score (lowest first), and its index to break ties.
    using QueueEntry = std::pair<u64, usize>;

    void enqueue(usize number);

    std::vector<Region> regions_;
    std::unordered_map<u64, usize> region_numbers_;
    std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> queue_;
    std::minstd_rand random_;
    usize entries_ = 0;
};

}  // namespace sixty::solver
