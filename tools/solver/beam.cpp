#include "sixty/tools/solver/beam.hpp"

#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/solver/seen_set.hpp"

namespace sixty::solver {
namespace {

// A candidate is one input tried on one state. Its number is `state * inputs + input`.
struct Candidate {
    Move move;
    u64 key = 0;
    bool reached_before = false;
    i64 cost = 0;
};

// A state that is moving across fast is credited with this many frames more of that motion.
// Otherwise a run that has just lost its speed would rank with one that has kept it.
constexpr i64 frames_of_momentum = 4;

class Beam {
public:
    Beam(const Problem& problem, const BeamShape& shape)
        : problem_(problem), shape_(shape), states_{problem.start()} {}

    std::optional<Pads> run(SearchContext& context) {
        while (!states_.empty() && layers_.size() * shape_.stride < shape_.frames &&
               !context.out_of_time()) {
            candidates_.resize(states_.size() * problem_.inputs().size());
            context.pool.run(states_.size(), [&](usize state) { try_inputs(state); });
            const auto first_win = std::ranges::min_element(candidates_, {}, [](const auto& one) {
                return one.move.won() ? one.move.frames : UINT32_MAX;
            });
            if (first_win->move.won()) {
                Pads pads = path_to(static_cast<u32>(first_win - candidates_.begin()));
                return pads.size() < shape_.frames ? std::optional(std::move(pads)) : std::nullopt;
            }
            layers_.push_back(choose());
            step_chosen(context.pool);
            context.progress.states += states_.size();
            context.report();
        }
        return std::nullopt;
    }

private:
    usize state_of(u32 candidate) const { return candidate / problem_.inputs().size(); }
    Pad pad_of(u32 candidate) const {
        return problem_.inputs()[candidate % problem_.inputs().size()];
    }

    void try_inputs(usize state) {
        const usize inputs = problem_.inputs().size();
        const Evaluation from = problem_.evaluate(states_[state]).value;
        for (usize input = 0; input < inputs; ++input) {
            Ram ram = states_[state];
            Candidate& candidate = candidates_[state * inputs + input];
            candidate = {problem_.hold_or_throw(ram, problem_.inputs()[input], shape_.stride)};
            if (candidate.move.waits()) {
                // A wait, as in a pipe, cannot yet show what it gains, so it goes first and keeps
                // its order. A key does not tell how long it has to run, so all of RAM is used.
                candidate.key = FallbackHooks::key_of(ram);
                candidate.cost = INT64_MIN + static_cast<i64>(state);
                continue;
            }
            const Evaluation& evaluation = candidate.move.evaluation;
            candidate.key =
                value_or_throw(problem_.game().program(), problem_.key_of(ram, shape_.stride));
            candidate.reached_before = seen_.contains(candidate.key);
            const i64 across = std::abs(i64{evaluation.x} - from.x);
            candidate.cost =
                i64{evaluation.distance} * shape_.stride -
                frames_of_momentum * (evaluation.distance < from.distance ? across : 0);
        }
    }

    // Keeps the candidates that cost least, taking last those that were reached on an earlier
    // frame. One hazard must not end every run, so no place may take the whole beam, and ties go by
    // key, which is as good as random.
    std::vector<u32> choose() {
        std::vector<u32> order(candidates_.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase_if(order, [&](u32 number) { return candidates_[number].move.failed(); });
        std::ranges::sort(order, {}, [&](u32 number) {
            const Candidate& candidate = candidates_[number];
            return std::tuple(candidate.reached_before, candidate.cost, candidate.key, number);
        });
        const usize most_in_a_place = shape_.width / 8;
        std::unordered_map<u64, usize> in_place;
        std::unordered_set<u64> keys;
        std::vector<u32> chosen;
        for (const u32 number : order) {
            const Candidate& candidate = candidates_[number];
            usize& count = in_place[place_of(candidate.move.evaluation)];
            if (count == most_in_a_place || !keys.insert(candidate.key).second) continue;
            ++count;
            seen_.insert(candidate.key);
            chosen.push_back(number);
            if (chosen.size() == shape_.width) break;
        }
        return chosen;
    }

    // Playing the chosen few again costs less than keeping every candidate's RAM.
    void step_chosen(ThreadPool& pool) {
        const std::vector<u32>& chosen = layers_.back();
        next_states_.resize(chosen.size());
        pool.run(chosen.size(), [&](usize index) {
            Ram& ram = next_states_[index] = states_[state_of(chosen[index])];
            for (int frame = 0; frame < shape_.stride; ++frame)
                problem_.game().step(ram, {{pad_of(chosen[index])}});
        });
        states_.swap(next_states_);
    }

    Pads path_to(u32 candidate) const {
        Pads pads(candidates_[candidate].move.frames, pad_of(candidate));
        for (usize layer = layers_.size(); layer-- > 0;) {
            candidate = layers_[layer][state_of(candidate)];
            pads.insert(pads.end(), shape_.stride, pad_of(candidate));
        }
        std::ranges::reverse(pads);
        return pads;
    }

    const Problem& problem_;
    BeamShape shape_;
    std::vector<Ram> states_;
    std::vector<Ram> next_states_;
    std::vector<Candidate> candidates_;
    std::vector<std::vector<u32>> layers_;  // The candidates that were chosen at each step.
    SeenSet seen_;
};

}  // namespace

usize BeamShape::memory(usize inputs) const {
    // Each state that was ever chosen has its number in a layer, and up to six slots in the set.
    constexpr usize bytes_a_choice = sizeof(u32) + 6 * sizeof(u64);
    return width *
           (2 * sizeof(Ram) + inputs * sizeof(Candidate) + frames / stride * bytes_a_choice);
}

std::optional<Pads> search_beam(const Problem& problem, const BeamShape& shape,
                                SearchContext& context) {
    return Beam(problem, shape).run(context);
}

}  // namespace sixty::solver
