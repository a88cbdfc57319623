#include "sixty/tools/lab/model/preview.hpp"

namespace sixty::lab {

void Preview::change(const Game& game, const Game& saved_game, const Boot& boot,
                     View<Input> inputs) {
    current_.change(game, boot, inputs);
    saved_.change(saved_game, boot, inputs);
    console_.swap_game(game);
    seek(frame_);
}

usize Preview::level() const {
    const Game& game = current_.game();
    const int shown = game.program().locate(game.cartridge(), console_.ram()).value.level;
    return std::clamp<usize>(shown > 0 ? shown : current_.boot().level, 1,
                             game.rules().levels.size());
}

std::optional<Fault> Preview::fault() const {
    if (current_.stop() && frame_ >= current_.stop()->frame) return current_.stop()->fault;
    const Game& game = current_.game();
    Scene scene;
    if (const auto in_draw = game.draw(console_.ram(), scene)) return in_draw;
    return game.program().hitboxes(game.cartridge(), console_.ram()).fault;
}

void Preview::seek(usize frame) {
    frame_ = std::min(frame, current_.frames());
    const Ram ram = current_.ram_at(frame_);
    // Seeking restarts the sound chip, which clicks, so it is skipped if the console already has
    // this RAM.
    if (ram != console_.ram() || console_.fault()) console_.seek(ram);
}

bool Preview::step() {
    if (frame_ >= current_.frames()) return false;
    console_.step(current_.input(++frame_));
    if (!current_.game().program().can_fault()) return true;
    seek(frame_);
    return !fault();
}

}  // namespace sixty::lab
