#include "sixty/tools/python/model/batch.hpp"

#include <bit>

#include <unistd.h>

#include "sixty/tools/compiler/fault_error.hpp"

namespace sixty::python {
namespace {

using Status = Episode::Status;
using Verdict = Evaluation::Verdict;

constexpr usize most_observation_bytes = usize{1} << 30;
constexpr u32 passes_between_sorts = 32;

constexpr double reward_for_a_pixel = 1.0 / 16;
constexpr double reward_for_winning = 10;
constexpr double reward_for_failing = -1;

// Returns a number that is at least 0 and under 1.
double draw_random(Episode& episode) {
    const std::array key = {episode.seed, episode.draws++};
    return static_cast<double>(hash_bytes(std::as_bytes(std::span(key))) >> 11) * 0x1p-53;
}

// Unless this is inlined, GCC sees a function with no effect and drops the calls.
[[gnu::always_inline]] inline void prefetch(const void* first, usize bytes) {
    for (usize offset = 0; offset < bytes; offset += cache_line_bytes)
        __builtin_prefetch(static_cast<const std::byte*>(first) + offset, 1);
}

bool is_final(Verdict verdict) {
    return verdict == Verdict::won || verdict == Verdict::failed;
}

// Waking a thread takes as long as about a hundred frames of native rules.
int useful_threads(const BatchOptions& options, bool is_slow) {
    const usize frames = options.consoles * options.frame_skip;
    const usize most = options.threads != 0
                           ? options.consoles
                           : std::min(options.consoles, frames / (is_slow ? 4 : 128));
    return static_cast<int>(std::clamp<usize>(most, 1, threads_or_cores(options.threads)));
}

}  // namespace

Batch::Batch(SharedCart cart, Observer observer, BatchOptions options)
    : cart_(std::move(cart)),
      observer_(std::move(observer)),
      options_(std::move(options)),
      problems_(cart_->game().rules().levels.size() + 1),
      slots_(options_.consoles),
      turns_(options_.consoles) {
    for (u32 console = 0; console < size(); ++console) turns_[console].console = console;
    if (const usize most = most_observation_bytes / observer_.bytes(); size() > most)
        throw Error("num_envs", "can be at most {}, which makes 1 GiB of these observations", most);
    for (const u16 level : options_.levels) prepare_level(level);
    if (options_.actions.empty()) {
        const View<Pad> inputs = problems_[options_.levels.front()]->inputs();
        options_.actions.assign(inputs.begin(), inputs.end());
    }
    options_.threads =
        useful_threads(options_, observer_.is_slow() || cart_->game().program().can_fault());
}

void Batch::prepare_level(u16 level) {
    const Boot boot = boot_for(cart_->game(), {}, {level, options_.jump}, cart_->name());
    if (!problems_[level])
        problems_[level] =
            std::make_unique<solver::Problem>(cart_->game(), boot, solver::Options{});
}

void Batch::seed(usize console, u64 seed) {
    slots_[console].episode.seed = seed;
    slots_[console].episode.draws = 0;
}

// A fork copies the pool but not its threads. The child would wait for them for ever, even to
// destroy the pool, so it abandons it.
void Batch::stop_threads() {
    if (pool_process_ != getpid()) [[maybe_unused]]
        const auto* const abandoned = pool_.release();
    pool_.reset();
}

template <class Work>
void Batch::for_each_console(Work work) try {
    const bool sorts = passes_++ % passes_between_sorts == 0;
    // A range keeps its own consoles, so that two threads seldom write to the same cache line.
    const auto run_range = [&](usize first, usize end) {
        const std::span<Turn> turns(&turns_[first], end - first);
        if (sorts) sort_turns(turns);
        for (usize turn = 0; turn < turns.size(); ++turn)
            work(turns[turn].console, turns[std::min(turn + 2, turns.size() - 1)].console);
    };
    if (options_.threads == 1) return run_range(0, size());
    if (!pool_ || pool_process_ != getpid()) {
        stop_threads();
        pool_ = std::make_unique<ThreadPool>(options_.threads);
        pool_process_ = getpid();
    }
    // There are several jobs for each thread, so that a slow thread does not hold up the rest.
    const usize jobs = std::min<usize>(size(), 8 * options_.threads);
    pool_->run(jobs, [&](usize job) { run_range(size() * job / jobs, size() * (job + 1) / jobs); });
} catch (...) {
    for (Slot& slot : slots_) {
        if (slot.episode.status != Status::unstarted) slot.episode.status = Status::stopped;
    }
    throw;
}

void Batch::reset(std::span<const bool> mask, u16 level, bool report_all,
                  const BatchOutput& output) {
    if (level != 0) prepare_level(level);
    for (usize console = 0; console < size(); ++console) {
        if (!mask[console]) started_slot(console);
    }
    for_each_console([&](usize console, usize /*later*/) {
        if (mask[console]) start_episode(slots_[console], level);
        if (mask[console] || report_all) report(console, 0, output);
    });
}

void Batch::step(std::span<const i64> actions, const BatchOutput& output) {
    check_step(actions);
    for_each_console([&](usize console, usize later) {
        // The processor can fetch about 2 KiB at once without stalling, so there are two requests,
        // with the rules between them.
        const usize bytes = observer_.bytes();
        if (!output.observations.empty())
            prefetch(&output.observations[console * bytes], std::min(bytes, ram_size));
        Slot& slot = slots_[console];
        double reward = 0;
        if (slot.episode.status == Status::running) {
            reward = play_step(slot, options_.actions[actions[console]]);
        } else {
            start_episode(slot, 0);
        }
        prefetch(&slots_[later], sizeof(Slot));
        report(console, reward, output);
    });
}

// Consoles that are at the same place in the same level read the same data and take the same
// branches, so they run faster one after the other.
void Batch::sort_turns(std::span<Turn> turns) const {
    for (Turn& turn : turns) {
        const Episode& episode = slots_[turn.console].episode;
        turn.place = u32{episode.level} << 16 | saturate<u16>(episode.evaluation.x);
    }
    std::ranges::sort(turns, {}, &Turn::place);
}

void Batch::check_step(std::span<const i64> actions) const {
    for (usize console = 0; console < size(); ++console) {
        const Status status = started_slot(console).episode.status;
        if (status == Status::stopped || (status == Status::ended && !options_.autoreset))
            throw ResetNeeded("step", "the episode has ended. Call reset first");
        if (static_cast<u64>(actions[console]) >= options_.actions.size()) {
            throw Error("action", "\"{}\" is not a whole number from 0 to {}", actions[console],
                        options_.actions.size() - 1);
        }
    }
}

const Batch::Slot& Batch::started_slot(usize console) const {
    if (slots_[console].episode.status == Status::unstarted)
        throw ResetNeeded("the environment", "has not started. Call reset first, with no mask");
    return slots_[console];
}

void Batch::start_episode(Slot& slot, u16 level) const {
    Episode& episode = slot.episode;
    if (level == 0) {
        const auto count = static_cast<double>(options_.levels.size());
        level = options_.levels[static_cast<usize>(draw_random(episode) * count)];
    }
    const solver::Problem& problem = *problems_[level];
    episode.level = level;
    episode.ram = problem.start();
    episode.evaluation = value_or_throw(cart_->game().program(), problem.evaluate(episode.ram));
    episode.nearest = episode.evaluation.distance;
    episode.steps = 0;
    episode.held = {};
    episode.status = Status::running;
    slot.pads.clear();
    for (const Input input : problem.opening()) slot.pads.add(input.pads[0]);
}

// Only a new least distance is rewarded. A program's distance can leap by thousands, such as over
// a pit, and a key may lie away from the goal, so a rise must cost nothing.
double Batch::play_step(Slot& slot, Pad action) const {
    Episode& episode = slot.episode;
    const Game& game = cart_->game();
    const solver::Problem& problem = *problems_[episode.level];
    const u32 nearest_before = episode.nearest;
    Verdict verdict = Verdict::playing;
    for (u32 frame = 0; frame < options_.frame_skip && !is_final(verdict); ++frame) {
        if (options_.sticky == 0 || draw_random(episode) >= options_.sticky) episode.held = action;
        slot.pads.add(episode.held);
        // An Input that is built a byte at a time stalls the processor when it is passed whole.
        const auto input = std::bit_cast<Input>(u32{episode.held.bits});
        throw_if_fault(game.program(), game.step(episode.ram, input));
        episode.evaluation = value_or_throw(game.program(), problem.evaluate(episode.ram));
        verdict = episode.evaluation.verdict;
        if (verdict != Verdict::failed)
            episode.nearest = std::min(episode.nearest, episode.evaluation.distance);
    }
    ++episode.steps;
    if (is_final(verdict) || episode.steps == options_.most_steps) episode.status = Status::ended;
    return reward_for_a_pixel * (nearest_before - episode.nearest) +
           (verdict == Verdict::won ? reward_for_winning : 0) +
           (verdict == Verdict::failed ? reward_for_failing : 0);
}

void Batch::report(usize console, double reward, const BatchOutput& output) const {
    const auto& [episode, pads] = slots_[console];
    const Evaluation& evaluation = episode.evaluation;
    const auto cell = [&](auto row) { return index_of(row) * size() + console; };
    output.rewards[console] = reward;
    output.flags[cell(FlagRow::terminated)] = episode.steps > 0 && is_final(evaluation.verdict);
    output.flags[cell(FlagRow::truncated)] =
        episode.steps > 0 && episode.steps == options_.most_steps;
    output.flags[cell(FlagRow::won)] = evaluation.verdict == Verdict::won;
    output.facts[cell(FactRow::level)] = episode.level;
    output.facts[cell(FactRow::frame)] = std::ssize(pads);
    output.facts[cell(FactRow::x)] = evaluation.x;
    output.facts[cell(FactRow::y)] = evaluation.y;
    output.facts[cell(FactRow::distance)] = evaluation.distance;
    if (!output.observations.empty())
        observer_.observe(episode.ram, &output.observations[console * observer_.bytes()]);
}

Session Batch::session(usize console) const {
    const auto& [episode, pads] = started_slot(console);
    Session session(cart_, {}, {episode.level, options_.jump}, cart_->name(), false);
    try {
        for (const Pad pad : pads.all()) session.step({{pad}});
    } catch (const FaultError&) {
        // The console stays stopped, and its movie shows how to cause the fault.
    }
    return session;
}

void Batch::render(usize console, std::byte* out) const {
    Observer(cart_, Observer::Kind::rgb).observe(started_slot(console).episode.ram, out);
}

void Batch::restore(usize console, const Episode& episode, View<Pad> pads) {
    if (episode.status != Status::unstarted) prepare_level(episode.level);
    slots_[console] = {episode, PadLog(pads)};
}

}  // namespace sixty::python
