// A Batch plays episodes on many consoles of one game, for Gymnasium's environments. The solver's
// Problem supplies each level's start, its default actions and its evaluation. A console's results
// depend on its seed and its actions, and never on the other consoles or the threads. There is no
// sound, and only pad 1 is played.
#pragma once

#include "sixty/tools/python/model/observer.hpp"
#include "sixty/tools/python/model/pad_log.hpp"
#include "sixty/tools/python/model/session.hpp"
#include "sixty/tools/solver/problem.hpp"
#include "sixty/tools/system/thread_pool.hpp"

namespace sixty::python {

inline constexpr usize cache_line_bytes = 64;

class ResetNeeded : public Error {
    using Error::Error;
};

struct BatchOptions {
    usize consoles = 1;
    std::vector<u16> levels{};  // Each episode starts on a random one. There is at least one.
    std::string jump{};
    std::vector<Pad> actions{};  // If empty, the solver's inputs are used.
    u32 frame_skip = 1;
    double sticky = 0;       // The chance, on each frame, that the last frame's buttons stay held.
    u32 most_steps = 0;      // An episode is truncated after this many steps, unless it is 0.
    bool autoreset = false;  // If set, the step after an episode's last one starts the next.
    int threads = 0;         // With 0, there are as many as have enough to do.
};

// Each of these arrays has a row for each enumerator, with a value for each console.
enum class FlagRow : u8 { terminated, truncated, won };
enum class FactRow : u8 { level, frame, x, y, distance };

struct BatchOutput {
    std::span<std::byte> observations;  // If this is empty, none are made.
    std::span<double> rewards;
    std::span<bool> flags;
    std::span<i64> facts;
};

// An Episode is all that changes about one console, except for its input.
struct Episode {
    // A fault on any console stops them all, since only some have then taken the step.
    enum class Status : u8 { unstarted, running, ended, stopped };

    Ram ram;
    // The random numbers are hashes of these two, so nearby seeds give unrelated numbers.
    u64 seed = 0;
    u64 draws = 0;
    Evaluation evaluation;
    u32 nearest = 0;  // The least distance so far.
    u32 steps = 0;
    u16 level = 0;
    Pad held;
    Status status = Status::unstarted;
};

class Batch {
public:
    struct alignas(cache_line_bytes) Slot {
        Episode episode;
        PadLog pads;
    };

    Batch(SharedCart cart, Observer observer, BatchOptions options);
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() { stop_threads(); }

    usize size() const { return slots_.size(); }
    const Observer& observer() const { return observer_; }
    const std::vector<Pad>& actions() const { return options_.actions; }

    void seed(usize console, u64 seed);
    // Starts an episode on each console whose entry is set, on `level` unless that is 0. The output
    // describes the other consoles only with `report_all`.
    void reset(std::span<const bool> mask, u16 level, bool report_all, const BatchOutput& output);
    // A bad action or a console that needs a reset throws before anything has changed. After a
    // FaultError, every console needs a reset.
    void step(std::span<const i64> actions, const BatchOutput& output);
    // The threads start again when they are needed.
    void stop_threads();

    // Returns a console that has played this episode's input.
    Session session(usize console) const;
    // Writes the picture as RGB.
    void render(usize console, std::byte* out) const;

    Slot& slot(usize console) { return slots_[console]; }
    void restore(usize console, const Episode& episode, View<Pad> pads);

private:
    // The order of the turns changes only the speed.
    struct Turn {
        u32 console = 0;
        u32 place = 0;
    };

    void prepare_level(u16 level);
    void check_step(std::span<const i64> actions) const;
    void sort_turns(std::span<Turn> turns) const;
    const Slot& started_slot(usize console) const;
    // Calls `work(console, later)`, where `later` is a console whose turn comes soon after.
    template <class Work>
    void for_each_console(Work work);
    void start_episode(Slot& slot, u16 level) const;
    double play_step(Slot& slot, Pad action) const;
    void report(usize console, double reward, const BatchOutput& output) const;

    SharedCart cart_;
    Observer observer_;
    BatchOptions options_;
    std::vector<std::unique_ptr<solver::Problem>> problems_;  // Indexed by level.
    std::vector<Slot> slots_;
    std::vector<Turn> turns_;
    u32 passes_ = 0;
    std::unique_ptr<ThreadPool> pool_;
    int pool_process_ = 0;
};

}  // namespace sixty::python
