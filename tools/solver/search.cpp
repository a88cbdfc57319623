#include "sixty/tools/solver/search.hpp"

#include "sixty/tools/compiler/fault_error.hpp"

namespace sixty::solver {
namespace {

// These limit, in frames, how long an input is held while the state key stays the same, and while
// the program reports that it is waiting.
constexpr u32 longest_hold = 32;
constexpr u32 longest_wait = 60 * frames_per_second;
// The search has stalled after this many full batches that bring it no nearer the goal.
constexpr u64 batches_to_stall = 16;
// A batch gets at most one stride further however large it is, so it is this small while the search
// is getting nearer the goal. It grows by one for every few states that get no nearer.
constexpr u64 least_batch = 24;
constexpr u64 expansions_to_grow = 4;

}  // namespace

Search::Search(const Problem& problem, const Ram& root, const Strategy& strategy)
    : problem_(problem),
      strategy_(strategy),
      best_(value_or_throw(problem.game().program(), problem.evaluate(root))),
      tree_(problem.game(), root, {best_.x, best_.y}),
      novelty_(problem.game().program().ram, root, !problem.game().program().has(Hook::evaluate)),
      jobs_(strategy.batch_size),
      always_stalled_(strategy.aim == Aim::explore) {
    tree_[0].key = problem.key_or_throw(root, strategy.stride);
    seen_.insert(tree_[0].key);
    frontier_.add(0, 0, best_);
}

// Every state is in the frontier, and some are also among the rarest, so one may come up twice.
u32 Search::take(bool by_novelty) {
    for (;;) {
        u32 node = 0;
        if (by_novelty && !rarest_.empty()) {
            node = std::get<2>(rarest_.top());
            rarest_.pop();
        } else {
            node = frontier_.take();
        }
        if (tree_[node].expanded) continue;
        tree_[node].expanded = true;
        --unexpanded_;
        return node;
    }
}

// Holds `pad` until the state's key changes, and returns that state if it is new. Frames on which
// the program is waiting, as in a cut scene, are played through without a choice.
std::optional<Search::Child> Search::try_input(Ram ram, Pad pad, u64 parent_key) const {
    Child child{pad};
    for (u32 frames = 0;;) {
        child.move = problem_.hold(ram, pad, strategy_.stride);
        frames = child.move.frames += frames;
        if (child.move.ends()) return child;
        if (child.move.waits()) {
            if (frames >= longest_wait) return std::nullopt;
            continue;
        }
        const HookResult<u64> key = problem_.key_of(ram, strategy_.stride);
        child.key = key.value;
        child.move.fault = key.fault;
        if (key.fault) return child;
        if (child.key != parent_key || frames >= longest_hold) break;
    }
    if (stalled_) child.facts = novelty_.facts_of(ram);
    if (!unseen_key(child)) return std::nullopt;
    if (strategy_.aim == Aim::explore) mark_trivial_facts(ram, child);
    return child;
}

// An exploration would carry each fact to every place, down to each coin that has been taken. It
// leaves out those that make no difference to the state's key.
void Search::mark_trivial_facts(const Ram& ram, Child& child) const {
    novelty_.mark_trivial(place_of(child.move.evaluation), ram, child.facts, [&](const Ram& other) {
        const HookResult<u64> key = problem_.key_of(other, strategy_.stride);
        return key.fault || key.value != child.key;
    });
}

// A key leaves things out, so a state that repeats a key is told apart by any rare fact that it
// has.
std::optional<u64> Search::unseen_key(const Child& child) const {
    if (!seen_.contains(child.key)) return child.key;
    if (!stalled_) return std::nullopt;
    const std::optional<u64> fact =
        novelty_.rare_fact(place_of(child.move.evaluation), child.facts);
    if (!fact) return std::nullopt;
    const std::array parts = {child.key, *fact};
    const u64 key = hash_bytes(std::as_bytes(std::span(parts)));
    return seen_.contains(key) ? std::nullopt : std::optional(key);
}

void Search::expand(Job& job) const {
    const Ram ram = tree_.ram_of(job.node);
    const u64 key = tree_[job.node].key;
    job.children.clear();
    for (const Pad pad : problem_.inputs()) {
        if (auto child = try_input(ram, pad, key)) job.children.push_back(std::move(*child));
    }
    const auto lives = [](const Child& child) { return !child.move.ends(); };
    if (tree_.wants_ram(job.node) && std::ranges::any_of(job.children, lives))
        job.ram_to_keep = std::make_unique<Ram>(ram);
}

bool Search::meets_aim(const Child& child) const {
    if (strategy_.aim != Aim::end) return strategy_.aim == Aim::win && child.move.won();
    return child.move.ends() ||
           (strategy_.known_ends != nullptr && strategy_.known_ends->contains(child.key));
}

u32 Search::keep(u32 parent, const Child& child, u64 key) {
    const Evaluation& evaluation = child.move.evaluation;
    seen_.insert(key);
    const u32 node = tree_.add(parent, child.pad, child.move, child.key);
    ++unexpanded_;
    frontier_.add(node, tree_[node].frame, evaluation);
    if (stalled_) {
        const Novelty::Score score = novelty_.add(place_of(evaluation), child.facts);
        rarest_.emplace(score.rarity, evaluation.distance, node);
        tree_[node].novel = score.rarity == 0;
        tree_[node].new_place = score.new_place;
        tree_[node].new_fact = score.new_fact;
        if (tree_[node].is_discovery()) {
            ++discoveries_;
            last_progress_ = expansions_;
        }
    }
    // With no distance to go by, the latest discovery is the best attempt.
    const bool nearer = evaluation.distance < best_.distance;
    if (nearer) last_improvement_ = last_progress_ = expansions_;
    if (nearer || (best_.distance == 0 && tree_[node].is_discovery())) {
        best_node_ = node;
        best_ = evaluation;
    }
    return node;
}

void Search::add_win(View<Pad> pads) {
    stalled_ = true;
    Ram ram = tree_.ram_of(0);
    for (u32 node = 0; !pads.empty();) {
        Child child{pads[0]};
        const View<Pad> stride = pads.first(std::min<usize>(pads.size(), strategy_.stride));
        const auto change = std::ranges::find_if(stride, [&](Pad pad) { return pad != child.pad; });
        child.move =
            problem_.hold_or_throw(ram, child.pad, static_cast<u32>(change - stride.begin()));
        if (child.move.ends()) {
            tree_[node].can_end = true;
            return;
        }
        pads = pads.subspan(child.move.frames);
        child.key = problem_.key_or_throw(ram, strategy_.stride);
        child.facts = novelty_.facts_of(ram);
        node = keep(node, child, child.key);
        if (tree_.wants_ram(node)) tree_.store_ram(node, std::make_unique<Ram>(ram));
    }
}

void Search::collect(Job& job) {
    if (job.ram_to_keep) tree_.store_ram(job.node, std::move(job.ram_to_keep));
    ++expansions_;
    for (const Child& child : job.children) {
        if (tree_[job.node].frame + child.move.frames >= strategy_.horizon) {
            met_horizon_ = true;
        } else if (child.move.fault || meets_aim(child)) {
            fault_ = child.move.fault;
            found_ = !fault_;
            best_node_ = tree_.add(job.node, child.pad, child.move, child.key);
            best_ = child.move.evaluation;
            return;
        } else if (child.move.ends()) {
            tree_[job.node].can_end = true;
        } else if (const std::optional<u64> key = unseen_key(child)) {
            keep(job.node, child, *key);
        }
    }
}

void Search::advance(ThreadPool& pool) {
    const u64 fruitless = expansions_ - last_improvement_;
    stalled_ = always_stalled_ || fruitless >= batches_to_stall * jobs_.size();
    const u64 size =
        stalled_ ? jobs_.size()
                 : std::min<u64>(jobs_.size(), least_batch + fruitless / expansions_to_grow);
    usize count = 0;
    for (; count < size && !exhausted(); ++count)
        jobs_[count].node = take(stalled_ && (strategy_.aim == Aim::explore || count % 2 == 1));
    pool.run(count, [&](usize number) { expand(jobs_[number]); });
    for (usize number = 0; number < count && !found_ && !fault_; ++number) collect(jobs_[number]);

    // A small level can run out of keys before it stalls, so novelty gets a pass from the root.
    if (exhausted() && !std::exchange(always_stalled_, true)) {
        tree_[0].expanded = false;
        ++unexpanded_;
        frontier_.add(0, 0, problem_.evaluate(tree_.ram_of(0)).value);
    }
}

usize Search::memory() const {
    return tree_.memory() + seen_.memory() + frontier_.memory() + novelty_.memory() +
           2 * rarest_.size() * sizeof(QueueEntry);
}

}  // namespace sixty::solver
