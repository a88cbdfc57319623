// Threads that stay ready to share out one batch of jobs after another.
#pragma once

#include <atomic>
#include <barrier>
#include <functional>
#include <thread>
#include <vector>

namespace sixty::solver {

class Crew {
public:
    // The calling thread is one of them.
    explicit Crew(int threads) : meeting_(threads) {
        for (int hand = 1; hand < threads; ++hand) {
            hands_.emplace_back([this] {
                for (meeting_.arrive_and_wait(); job_ != nullptr; meeting_.arrive_and_wait())
                    work();
            });
        }
    }
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew() {
        job_ = nullptr;
        meeting_.arrive_and_wait();
    }

    // Returns once `job` has been called with each number under `count`.
    void run(std::size_t count, const std::function<void(std::size_t)>& job) {
        job_ = &job;
        count_ = count;
        next_ = 0;
        meeting_.arrive_and_wait();
        work();
    }

private:
    void work() {
        for (std::size_t number = next_++; number < count_; number = next_++) (*job_)(number);
        meeting_.arrive_and_wait();
    }

    std::barrier<> meeting_;
    const std::function<void(std::size_t)>* job_ = nullptr;
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::jthread> hands_;
};

}  // namespace sixty::solver
