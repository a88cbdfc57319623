#include "sixty/core/replay/timeline.hpp"

#include <algorithm>
#include <utility>

namespace sixty {

Timeline::Timeline(Game game, Boot boot, InputLog movie)
    : console_(std::move(game), boot),
      boot_(std::move(boot)),
      log_(std::move(movie)),
      keyframes_(console_.ram()),
      movie_frames_(log_.size()) {}

void Timeline::step(Input live) {
    if (console_.fault() && (live.reset || live.power)) seek(frames_before_fault());
    advance(live, Console::DrawCheck::on);
}

void Timeline::advance(Input live, Console::DrawCheck check) {
    if (console_.fault()) return;
    if (frame_ == log_.size()) log_.push_back({live});
    LoggedFrame& logged = log_[frame_++];
    console_.step(logged.input, check);
    rerecord_counted_ = false;
    if (console_.fault()) return;
    const u32 hash = sync_hash(console_.ram());
    sync_.check(frame_, logged.sync, hash);
    logged.sync = hash;
    keyframes_.offer(frame_, console_.ram());
}

usize Timeline::frames_before_fault() const {
    return console_.fault() && frame_ > 0 ? frame_ - 1 : frame_;
}

void Timeline::seek(usize frame) {
    frame = std::min(frame, log_.size());
    // A console that stopped at power-on has no good frame to go to.
    if (frame == frame_ || (frame_ == 0 && console_.fault())) return;
    const bool counted = rerecord_counted_;
    keyframes_.seek(
        frame,
        [&](const Ram& ram, usize keyframe) {
            console_.seek(ram);
            frame_ = keyframe;
        },
        [&](usize next) {
            advance({}, next == frame ? Console::DrawCheck::on : Console::DrawCheck::off);
        });
    rerecord_counted_ = counted;
    ++generation_;
    cut_log(std::max(frame_, movie_frames_));
}

void Timeline::take_over() {
    movie_frames_ = 0;
    cut_log(frame_);
}

void Timeline::cut_log(usize frames) {
    if (frames >= log_.size()) return;
    log_.resize(frames);
    keyframes_.forget_after(frames);
    count_rerecord();
}

void Timeline::count_rerecord() {
    if (!std::exchange(rerecord_counted_, true)) ++rerecords_;
}

void Timeline::reload(const Game& game) {
    const bool same_rules = game.identity() == console_.game().identity();
    console_.swap_game(game);
    if (same_rules) return;
    Ram ram = console_.ram();
    // If the console faulted at power-on, or the reload hook faults, the game restarts.
    if ((frame_ == 0 && console_.fault()) || game.program().reload(game.cartridge(), ram)) {
        console_.power_on(boot_);
    } else {
        console_.seek(ram);
    }
    log_.clear();
    keyframes_ = Keyframes(console_.ram());
    frame_ = movie_frames_ = 0;
    sync_ = {};
    replayable_ = false;
    ++generation_;
}

Snapshot Timeline::save() const {
    const View<LoggedFrame> good = past().first(frames_before_fault());
    return {console_.save(), boot_, {good.begin(), good.end()}};
}

bool Timeline::log_begins_with(const Snapshot& snapshot) const {
    return replayable_ && snapshot.boot == boot_ && snapshot.log.size() <= log_.size() &&
           std::ranges::equal(snapshot.log, std::span(log_).first(snapshot.log.size()), {},
                              &LoggedFrame::input, &LoggedFrame::input);
}

bool Timeline::load(const Snapshot& snapshot) {
    Timeline loaded =
        log_begins_with(snapshot) ? *this : Timeline(console_.game(), snapshot.boot, snapshot.log);
    loaded.seek(snapshot.log.size());
    if (loaded.console_.fault() || loaded.console_.ram() != snapshot.state.ram) return false;

    loaded.console_.load(snapshot.state);
    if (!log_begins_with(snapshot)) {
        loaded.movie_frames_ = 0;
        loaded.sync_ = sync_;
        loaded.rerecords_ = rerecords_;
        loaded.generation_ = generation_ + 1;
        loaded.count_rerecord();
    }
    *this = std::move(loaded);
    return true;
}

}  // namespace sixty
