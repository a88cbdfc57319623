// Threads that stay ready to share out one batch of jobs after another.
#pragma once

#include <atomic>
#include <barrier>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sixty {

// The number that `--threads` gives, where 0 means one for each core.
int threads_or_cores(int threads);

class ThreadPool {
public:
    // The calling thread counts as one. If the system refuses some, the rest do all the work.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    // Returns once `job` has been called with each number under `count`. If a job throws, those
    // that have not begun are skipped, and the exception is thrown here.
    void run(std::size_t count, const std::function<void(std::size_t)>& job);

private:
    void work();

    std::barrier<> meeting_;  // Every thread waits here before a batch, and again after it.
    const std::function<void(std::size_t)>* job_ = nullptr;
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::mutex failure_mutex_;
    std::exception_ptr failure_;
    std::vector<std::jthread> workers_;
};

}  // namespace sixty
