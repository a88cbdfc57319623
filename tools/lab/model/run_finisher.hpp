// Runs the solver in the background, to finish a take from one of its frames.
#pragma once

#include <atomic>
#include <future>
#include <stop_token>

#include "sixty/tools/lab/model/workbench.hpp"

namespace sixty::lab {

class RunFinisher {
public:
    explicit RunFinisher(std::chrono::seconds time_limit = std::chrono::seconds(20))
        : time_limit_(time_limit) {}
    RunFinisher(const RunFinisher&) = delete;
    RunFinisher& operator=(const RunFinisher&) = delete;
    ~RunFinisher() { stop(); }

    // Searches from the cursor. If the take has already won by then, it looks for a faster win.
    void start(const Workbench& bench);
    void stop() { stop_.request_stop(); }
    bool busy() const { return answer_.valid(); }
    int percent() const { return percent_; }

    // Once the search has ended, this says how, and makes a win the current take.
    void deliver(Workbench& bench);

private:
    struct Answer {
        Notice notice;
        std::optional<Take> win{};
    };

    Answer search(const Game& game, const Boot& boot, Take take, const std::stop_token& stop);

    std::chrono::seconds time_limit_;
    std::stop_source stop_;
    std::atomic<int> percent_ = 0;
    std::future<Answer> answer_;
};

}  // namespace sixty::lab
