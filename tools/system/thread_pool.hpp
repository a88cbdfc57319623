// A pool of persistent threads that runs one batch of numbered jobs at a time. There is no queue:
// the caller joins in the work, and returns when the batch is done.
#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "sixty/tools/system/barrier.hpp"

namespace sixty {

// A user may ask for at most this many threads.
inline constexpr int max_threads = 256;

// Returns `threads`, or the number of cores if `threads` is 0.
int threads_or_cores(int threads);

class ThreadPool {
public:
    // `threads` includes the calling thread. If some threads cannot be started, the rest do all the
    // work.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    // Returns once `job` has been called with each number under `count`. If a job throws, those
    // that have not begun are skipped, and the exception is thrown here.
    void run(std::size_t count, const std::function<void(std::size_t)>& job);

private:
    void work();

    Barrier meeting_;  // Every thread waits here before a batch, and again after it.
    const std::function<void(std::size_t)>* job_ = nullptr;
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::mutex failure_mutex_;
    std::exception_ptr failure_;
    std::vector<std::jthread> workers_;
};

}  // namespace sixty
