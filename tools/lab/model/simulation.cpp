#include "sixty/tools/lab/model/simulation.hpp"

namespace sixty::lab {

Simulation::Simulation(Game game, Boot boot, std::vector<Input> inputs)
    : game_(std::move(game)), boot_(std::move(boot)), inputs_(std::move(inputs)) {
    restart();
}

void Simulation::change(const Game& game, const Boot& boot, View<Input> inputs) {
    const bool same_start = game.identity() == game_.identity() && boot == boot_;
    const usize same_frames = std::ranges::mismatch(inputs, inputs_).in1 - inputs.begin();
    game_ = game;
    if (same_start && same_frames == inputs.size() && same_frames == frames()) return;

    ++generation_;
    boot_ = boot;
    inputs_.resize(same_frames);
    inputs_.insert(inputs_.end(), inputs.begin() + static_cast<std::ptrdiff_t>(same_frames),
                   inputs.end());
    if (same_start) {
        forget_after(same_frames);
    } else {
        restart();
    }
}

void Simulation::restart() {
    trail_.clear();
    deaths_.clear();
    win_.reset();
    const HookResult<Ram> started = game_.power_on(boot_);
    latest_ = started.value;
    keyframes_ = Keyframes(latest_);
    stop_.reset();
    if (started.fault) stop_ = {0, *started.fault};
    note_frame();
}

void Simulation::forget_after(usize frame) {
    if (frame + 1 >= trail_.size()) return;
    latest_ = ram_at(frame);
    keyframes_.forget_after(frame);
    trail_.resize(frame + 1);
    std::erase_if(deaths_, [&](usize death) { return death > frame; });
    if (win_ > frame) win_.reset();
    if (stop_ && stop_->frame > frame) stop_.reset();
}

void Simulation::note_frame() {
    const usize frame = trail_.size();
    HeroLocation now = trail_.empty() ? HeroLocation{} : trail_.back();
    if (!stop_) {
        const HookResult<HeroLocation> located = game_.program().locate(game_.cartridge(), latest_);
        now = located.value;
        if (located.fault) stop_ = {frame + 1, *located.fault};
    }
    if (now.dying && (frame == 0 || !trail_.back().dying)) deaths_.push_back(frame);
    if (!win_ && outcome_of(latest_) == Outcome::won) win_ = frame;
    keyframes_.offer(frame, latest_);
    trail_.push_back(now);
}

void Simulation::play_to(usize frame) {
    while (trail_.size() <= std::min(frame, frames())) {
        const usize last = trail_.size() - 1;
        if (const auto fault = step(latest_, last)) {
            stop_ = {last + 1, *fault};
            latest_ = replay_to(last);
        }
        note_frame();
    }
}

std::pair<usize, usize> Simulation::life_at(usize frame) const {
    auto end = std::ranges::upper_bound(deaths_, frame);
    if (frame < trail_.size() && trail_[frame].dying) --end;
    usize born = end == deaths_.begin() ? 0 : *std::prev(end);
    while (born > 0 && born + 1 < trail_.size() && trail_[born].dying) ++born;
    return {born, end == deaths_.end() ? frames() : *end};
}

Ram Simulation::ram_at(usize frame) {
    frame = std::min(frame, frames());
    play_to(frame);
    return replay_to(frame);
}

std::optional<Fault> Simulation::step(Ram& ram, usize from_frame) const {
    if (stop_ && from_frame + 1 >= stop_->frame) return std::nullopt;
    return game_.step(ram, inputs_[from_frame]);
}

Ram Simulation::replay_to(usize frame) const {
    Ram ram;
    keyframes_.seek(
        frame, [&](const Ram& keyframe, usize) { ram = keyframe; },
        [&](usize next) { step(ram, next - 1); });
    return ram;
}

}  // namespace sixty::lab
