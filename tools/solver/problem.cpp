#include "sixty/tools/solver/problem.hpp"

#include "sixty/tools/compiler/fault_error.hpp"

namespace sixty::solver {
namespace {

bool is_humanly_possible(Pad pad) {
    return !(pad.has(Button::left) && pad.has(Button::right)) &&
           !(pad.has(Button::up) && pad.has(Button::down));
}

int percent_done(u64 left, u64 whole) {
    return whole == 0 ? 0 : static_cast<int>(100 - 100 * std::min(left, whole) / whole);
}

}  // namespace

Problem::Problem(const Game& game, const Boot& boot, const Options& options)
    : game_(game),
      fallback_(game, options.until.empty() ? boot.level : 0),
      start_(value_or_throw(game.program(), game.power_on(boot))) {
    const LoadedProgram& program = game.program();
    if (!options.until.empty()) until_.emplace(options.until, program.ram);
    std::ranges::copy_if(program.solver_inputs, std::back_inserter(inputs_), is_humanly_possible);
    if (inputs_.empty()) inputs_ = FallbackHooks::inputs();

    play_opening(options.opening);
    survey_ = value_or_throw(program, program.survey(game.cartridge(), start_));
    // An opening may end while a life is being lost. The search then begins with the next life.
    Ram next_life = start_;
    if (value_or_throw(program, evaluate(start_)).verdict == Verdict::failed) {
        if (const std::optional<u32> frames = wait_for_control(next_life)) {
            opening_.resize(opening_.size() + *frames);
            start_ = next_life;
        }
    }
    at_start_ = value_or_throw(program, evaluate(start_));
}

void Problem::play_opening(View<Input> opening) {
    Ram ram = start_;
    usize frames = 0;
    while (frames < opening.size() && !is_goal(ram))
        throw_if_fault(game_.program(), game_.step(ram, opening[frames++]));
    const View<Input> played = opening.first(frames);
    if (is_goal(ram)) {
        given_win_.emplace(played.begin(), played.end());
    } else {
        opening_.assign(played.begin(), played.end());
        start_ = ram;
    }
}

bool Problem::is_goal(const Ram& ram) const {
    return until_ ? until_->distance(ram) == 0 : outcome_of(ram) == Outcome::won;
}

HookResult<Evaluation> Problem::evaluate(const Ram& ram) const {
    const LoadedProgram& program = game_.program();
    HookResult<Evaluation> result = program.has(Hook::evaluate)
                                        ? program.evaluate(game_.cartridge(), survey_, ram)
                                        : fallback_.evaluate(ram);
    if (!until_) return result;
    Evaluation& evaluation = result.value;
    evaluation.distance = until_->distance(ram, evaluation.distance);
    evaluation.stage ^= until_->stage(ram);
    // The condition may come true during the scene that follows the level's own win.
    if (evaluation.verdict == Verdict::won) evaluation.verdict = Verdict::waiting;
    if (evaluation.distance == 0) evaluation.verdict = Verdict::won;
    return result;
}

HookResult<u64> Problem::key_of(const Ram& ram, int stride) const {
    const LoadedProgram& program = game_.program();
    if (!program.has(Hook::state_key)) return {FallbackHooks::key_of(ram)};
    HookResult<u64> key = program.state_key(game_.cartridge(), ram, stride);
    if (until_) key.value ^= until_->stage(ram);
    return key;
}

u64 Problem::key_or_throw(const Ram& ram, int stride) const {
    return value_or_throw(game_.program(), key_of(ram, stride));
}

// A program's distance may count a wall as thousands of pixels, which would make the walk up to it
// look like nothing. The straight distance to the goal is therefore used where it says more.
int Problem::percent(const Evaluation& evaluation) const {
    const int by_line = percent_done(fallback_.distance_to_goal({evaluation.x, evaluation.y}),
                                     fallback_.distance_to_goal({at_start_.x, at_start_.y}));
    return std::min(std::max(percent_done(evaluation.distance, at_start_.distance), by_line), 99);
}

Move Problem::hold(Ram& ram, Pad pad, u32 frames) const {
    Move move;
    // Evaluating every frame ends the input on the winning frame, and catches a failure that shows
    // only briefly.
    while (move.frames < frames && !move.ends()) {
        ++move.frames;
        move.fault = game_.step(ram, {{pad}});
        if (move.fault) break;
        const HookResult<Evaluation> evaluated = evaluate(ram);
        move.evaluation = evaluated.value;
        move.fault = evaluated.fault;
    }
    return move;
}

Move Problem::hold_or_throw(Ram& ram, Pad pad, u32 frames) const {
    const Move move = hold(ram, pad, frames);
    throw_if_fault(game_.program(), move.fault);
    return move;
}

std::optional<u32> Problem::wait_for_control(Ram& ram) const {
    constexpr u32 trial_frames = 8;
    constexpr u32 longest = 20 * frames_per_second;
    const auto play = [&](Ram& state, Pad pad) {
        for (u32 frame = 0; frame < trial_frames; ++frame)
            throw_if_fault(game_.program(), game_.step(state, {{pad}}));
        return value_or_throw(game_.program(), evaluate(state));
    };
    for (u32 frames = trial_frames; frames < longest; frames += trial_frames) {
        const Ram before = ram;
        const Evaluation idle = play(ram, {});
        if (outcome_of(ram) != Outcome::playing) break;
        const auto moves_the_hero = [&](Pad pad) {
            Ram trial = before;
            const Evaluation moved = play(trial, pad);
            return moved.x != idle.x || moved.y != idle.y;
        };
        if (idle.verdict == Verdict::playing && std::ranges::any_of(inputs_, moves_the_hero))
            return frames;
    }
    return std::nullopt;
}

}  // namespace sixty::solver
