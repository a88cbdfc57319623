#include "sixty/tools/solver/search.hpp"

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::solver {
namespace {

using Verdict = Evaluation::Verdict;

constexpr usize batch_size = 192;
// Storing RAM in only one node of this many along a path trades replay time for memory.
constexpr u8 steps_between_stored_rams = 5;
// These limit, in frames, how long an input is held while the state key stays the same, and while
// the program reports that it is waiting.
constexpr u32 longest_hold = 32;
constexpr u32 longest_wait = 60 * frames_per_second;

bool is_humanly_possible(Pad pad) {
    return !(pad.has(Button::left) && pad.has(Button::right)) &&
           !(pad.has(Button::up) && pad.has(Button::down));
}

}  // namespace

Problem::Problem(const Game& to_solve, const Boot& boot) : game(to_solve) {
    const LoadedProgram& program = game.program();
    std::ranges::copy_if(program.solver_inputs, std::back_inserter(inputs), is_humanly_possible);
    if (inputs.empty() || !program.has(Hook::evaluate) || !program.has(Hook::state_key)) {
        throw Error(std::string(program.name),
                    "this program does not guide the solver. Fill in its `guide`");
    }
    start = value_or_throw(program, game.power_on(boot));
    survey = value_or_throw(program, program.survey(game.cartridge(), start));
    start_evaluation = value_or_throw(program, evaluate(start));
}

Search::Search(const Problem& problem, int stride)
    : problem_(problem),
      stride_(stride),
      jobs_(batch_size),
      least_distance_(problem.start_evaluation.distance) {
    const Evaluation evaluation = problem.start_evaluation;
    nodes_.push_back({.x = evaluation.x, .y = evaluation.y});
    nodes_[0].ram = std::make_unique<Ram>(problem.start);
    seen_.insert(value_or_throw(problem.game.program(), key_of(problem.start)));
    frontier_.add(0, 0, evaluation);
}

HookResult<u64> Search::key_of(const Ram& ram) const {
    return problem_.game.program().state_key(problem_.game.cartridge(), ram, stride_);
}

Ram Search::rebuild(u32 node) const {
    const Node& target = nodes_[node];
    if (target.ram) return *target.ram;
    Ram ram = rebuild(target.parent);
    for (u32 frame = nodes_[target.parent].frame; frame < target.frame; ++frame)
        problem_.game.step(ram, {{target.pad}});
    return ram;
}

// Holds `pad` until the state's key changes, and returns that state if it is new. Frames on which
// the program is waiting, as in a cut scene, are played through without a choice.
std::optional<Search::Child> Search::try_input(Ram ram, Pad pad, u64 parent_key) const {
    Child child{{}, 0, 0, pad};
    const auto faulted = [&](const Fault& fault) {
        child.fault = fault;
        return child;
    };
    while (child.frames < longest_wait) {
        for (int frame = 0; frame < stride_; ++frame) {
            ++child.frames;
            if (const auto fault = problem_.game.step(ram, {{pad}})) return faulted(*fault);
            // Evaluating every frame ends the input on the winning frame, and catches a failure
            // that shows only briefly.
            const HookResult<Evaluation> evaluated = problem_.evaluate(ram);
            if (evaluated.fault) return faulted(*evaluated.fault);
            child.evaluation = evaluated.value;
            if (child.evaluation.verdict == Verdict::failed) return std::nullopt;
            if (child.evaluation.verdict == Verdict::won) return child;
        }
        if (child.evaluation.verdict == Verdict::waiting) continue;
        const HookResult<u64> key = key_of(ram);
        if (key.fault) return faulted(*key.fault);
        child.key = key.value;
        if (child.key != parent_key)
            return seen_.contains(child.key) ? std::nullopt : std::optional(child);
        if (child.frames >= longest_hold) break;
    }
    return std::nullopt;
}

void Search::expand(Job& job) const {
    const Ram ram = rebuild(job.node);
    const u64 key = key_of(ram).value;
    job.children.clear();
    for (const Pad pad : problem_.inputs) {
        if (const auto child = try_input(ram, pad, key)) job.children.push_back(*child);
    }
    if (!job.children.empty() &&
        nodes_[job.node].steps_from_stored_ram >= steps_between_stored_rams) {
        job.ram_to_keep = std::make_unique<Ram>(ram);
    }
}

void Search::collect(Job& job) {
    Node& parent = nodes_[job.node];
    if (job.ram_to_keep) {
        parent.ram = std::move(job.ram_to_keep);
        parent.steps_from_stored_ram = 0;
        ++kept_rams_;
    }
    ++expansions_since_improvement_;
    for (const Child& child : job.children) {
        won_ = child.evaluation.verdict == Verdict::won;
        fault_ = child.fault;
        const bool ends = won_ || fault_;
        if (!ends && !seen_.insert(child.key)) continue;
        const auto number = static_cast<u32>(nodes_.size());
        nodes_.push_back(
            {.parent = job.node,
             .frame = parent.frame + child.frames,
             .x = child.evaluation.x,
             .y = child.evaluation.y,
             .pad = child.pad,
             .steps_from_stored_ram = static_cast<u8>(parent.steps_from_stored_ram + 1)});
        if (ends || child.evaluation.distance < least_distance_) {
            best_node_ = number;
            least_distance_ = child.evaluation.distance;
            expansions_since_improvement_ = 0;
        }
        if (ends) return;
        frontier_.add(number, nodes_.back().frame, child.evaluation);
    }
}

void Search::advance(ThreadPool& pool) {
    usize count = 0;
    for (; count < jobs_.size() && !frontier_.empty(); ++count)
        jobs_[count].node = frontier_.take();
    pool.run(count, [&](usize number) { expand(jobs_[number]); });
    for (usize number = 0; number < count && !won_ && !fault_; ++number) collect(jobs_[number]);
}

usize Search::memory() const {
    return nodes_.size() * sizeof(Node) + kept_rams_ * sizeof(Ram) + seen_.memory() +
           frontier_.memory();
}

Attempt Search::best_attempt() const {
    std::vector<Pad> pads(nodes_[best_node_].frame);
    for (u32 node = best_node_; node != 0; node = nodes_[node].parent) {
        std::fill(pads.begin() + nodes_[nodes_[node].parent].frame,
                  pads.begin() + nodes_[node].frame, nodes_[node].pad);
    }
    return {pads, least_distance_};
}

void Search::add_places(std::set<Point>& places) const {
    SeenSet added;
    for (const Node& node : nodes_) {
        // Places are rounded to 4 px. Most repeat, and the hash set rejects those faster.
        const Point place{node.x & ~3, node.y & ~3};
        StateKey place_key;
        place_key.add(place.x, place.y);
        if (added.insert(place_key.hash())) places.insert(place);
    }
}

}  // namespace sixty::solver
