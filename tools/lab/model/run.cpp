#include "sixty/tools/lab/model/run.hpp"

namespace sixty::lab {

Run::Run(Game game, Boot boot, std::vector<Input> inputs)
    : game_(std::move(game)), boot_(std::move(boot)), inputs_(std::move(inputs)) {
    restart();
}

void Run::change(const Game& game, const Boot& boot, View<Input> inputs) {
    const bool same_start =
        game.cartridge().rules_hash() == game_.cartridge().rules_hash() && boot == boot_;
    const usize same_frames = std::ranges::mismatch(inputs, inputs_).in1 - inputs.begin();
    if (same_start && same_frames == inputs.size() && same_frames == frames()) return;

    ++edition_;
    game_ = game;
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

void Run::restart() {
    keyframes_.clear();
    trail_.clear();
    deaths_.clear();
    win_.reset();
    latest_ = game_.power_on(boot_);
    note_frame();
}

void Run::forget_after(usize frame) {
    if (frame + 1 >= trail_.size()) return;
    latest_ = ram_at(frame);
    keyframes_.resize(frame / keyframe_interval + 1);
    trail_.resize(frame + 1);
    std::erase_if(deaths_, [&](usize death) { return death > frame; });
    if (win_ > frame) win_.reset();
}

void Run::note_frame() {
    const usize frame = trail_.size();
    const auto locate = game_.program().lens.locate;
    const Whereabouts now = locate == nullptr ? Whereabouts{} : locate(game_.rules(), latest_);
    if (now.dying && (frame == 0 || !trail_.back().dying)) deaths_.push_back(frame);
    if (!win_ && outcome_of(latest_) == Outcome::won) win_ = frame;
    if (frame % keyframe_interval == 0) keyframes_.push_back(latest_);
    trail_.push_back(now);
}

void Run::play_to(usize frame) {
    while (trail_.size() <= std::min(frame, frames())) {
        game_.step(latest_, inputs_[trail_.size() - 1]);
        note_frame();
    }
}

std::pair<usize, usize> Run::life_at(usize frame) const {
    auto end = std::ranges::upper_bound(deaths_, frame);
    if (frame < trail_.size() && trail_[frame].dying) --end;
    usize born = end == deaths_.begin() ? 0 : *std::prev(end);
    while (born > 0 && born + 1 < trail_.size() && trail_[born].dying) ++born;
    return {born, end == deaths_.end() ? frames() : *end};
}

Ram Run::ram_at(usize frame) {
    frame = std::min(frame, frames());
    play_to(frame);
    Ram ram = keyframes_[frame / keyframe_interval];
    for (usize at = frame - frame % keyframe_interval; at < frame; ++at)
        game_.step(ram, inputs_[at]);
    return ram;
}

}  // namespace sixty::lab
