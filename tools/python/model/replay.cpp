#include "sixty/tools/python/model/replay.hpp"

namespace sixty::python {

Replay::Replay(const Session& like, Path path, const StartOptions& options, bool ignore_sync)
    : path_(std::move(path)), ignore_sync_(ignore_sync) {
    Movie movie = read_movie(path_);
    const SharedCart cart = cart_for(like.cart(), movie);
    for (const std::string& notice : movie_notices(cart->game(), movie, options))
        notices_.push_back(fmt::format("{}: {}", path_.string(), notice));
    drop_sync_of_other_layout(movie, cart->game());
    log_ = std::exchange(movie.log, {});
    playback_ = Playback(log_);
    session_ = std::make_shared<Session>(cart, std::move(movie), options, path_, like.has_sound());
}

void Replay::step() {
    session_->step(playback_);
    if (const auto frame = playback_.first_desync(); frame && !ignore_sync_)
        throw Desync(fmt::format("{}: {}", path_.string(), desync_notice(*frame)));
}

}  // namespace sixty::python
