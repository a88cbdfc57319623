#include "sixty/tools/system/thread_pool.hpp"

#include <utility>

namespace sixty {

int threads_or_cores(int threads) {
    if (threads != 0) return threads;
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

ThreadPool::ThreadPool(int threads) : meeting_(threads) {
    workers_.reserve(threads);
    for (int worker = 1; worker < threads; ++worker) {
        try {
            workers_.emplace_back([this] {
                for (meeting_.arrive_and_wait(); job_ != nullptr; meeting_.arrive_and_wait())
                    work();
            });
        } catch (const std::exception&) {
            // The others must not wait for a thread that never started.
            meeting_.arrive_and_drop();
        }
    }
}

ThreadPool::~ThreadPool() {
    job_ = nullptr;
    meeting_.arrive_and_wait();
}

void ThreadPool::run(std::size_t count, const std::function<void(std::size_t)>& job) {
    job_ = &job;
    count_ = count;
    next_ = 0;
    meeting_.arrive_and_wait();
    work();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::work() {
    try {
        for (std::size_t number = next_++; number < count_; number = next_++) (*job_)(number);
    } catch (...) {
        next_ = count_;
        const std::scoped_lock lock(failure_mutex_);
        if (!failure_) failure_ = std::current_exception();
    }
    meeting_.arrive_and_wait();
}

}  // namespace sixty
