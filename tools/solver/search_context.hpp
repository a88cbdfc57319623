// A SearchContext holds what all the searches of one level share: the threads, the limits, and the
// count of states tried.
#pragma once

#include "sixty/tools/solver/solver.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::solver {

class SearchContext {
public:
    explicit SearchContext(const Options& options) : pool(options.threads), options_(options) {}

    int hold() const { return options_.hold; }
    usize memory_limit() const { return options_.memory_limit; }
    bool has_used(double share_of_time) const {
        return Clock::now() - started_ >= share_of_time * options_.time_limit ||
               options_.stop.stop_requested();
    }
    bool out_of_time() const { return has_used(1); }
    void report() const {
        if (options_.report) options_.report(progress);
    }

    ThreadPool pool;
    Progress progress;

private:
    using Clock = std::chrono::steady_clock;

    const Options& options_;
    Clock::time_point started_ = Clock::now();
};

// Returns the intervals at which to choose an input, from the coarsest down to `hold`. Deciding
// every 8 frames solves most levels fastest, and finer strides are the fallback.
inline std::vector<int> strides_for(int hold) {
    constexpr int coarsest = 8;
    std::vector<int> strides{hold};
    while (strides.front() * 2 <= coarsest) strides.insert(strides.begin(), strides.front() * 2);
    return strides;
}

}  // namespace sixty::solver
