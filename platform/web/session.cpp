#include "sixty/platform/web/session.hpp"

#include "sixty/core/movie/fm2.hpp"

namespace sixty::web {

Session::Session(const Game& game, std::vector<std::byte> battery)
    : console_(game, {.battery = battery}),
      own_run_(blank_movie(game, {.battery = std::move(battery)})) {}

bool Session::step(Input live) {
    if (console_.fault() || (playback_ && playback_->finished())) return false;
    if (playback_) {
        playback_->step(console_);
        return true;
    }
    // The input that causes a fault is recorded too, so that the movie repeats the fault.
    console_.step(live);
    if (own_run_.log.size() < max_movie_frames)
        own_run_.log.push_back(
            {live, console_.fault() ? std::nullopt : std::optional(sync_hash(console_.ram()))});
    return true;
}

std::optional<MovieError> Session::watch(std::string_view text) {
    if (text.starts_with("PK"))
        return MovieError{
            0,
            "is a zip file, as a BK2 movie is. Give an FM2 movie, which `sixty convert` can make"};
    auto read = read_fm2(text);
    if (const auto* const error = std::get_if<MovieError>(&read)) return *error;
    const auto boot = boot_of(std::get<Movie>(read), console_.game());
    if (const auto* const error = std::get_if<MovieError>(&boot)) return *error;
    watched_ = std::get<Movie>(std::move(read));
    drop_sync_of_other_layout(watched_, console_.game());
    playback_.emplace(watched_.log);
    console_.power_on(std::get<Boot>(boot));
    return std::nullopt;
}

void Session::stop_watching() {
    playback_.reset();
    watched_ = {};
    console_.power_on({.battery = own_run_.battery.bytes});
    // A frame that has a sync hash is known to be good, so it need not be drawn.
    for (const LoggedFrame& frame : own_run_.log)
        console_.step(frame.input, frame.sync ? Console::DrawCheck::off : Console::DrawCheck::on);
}

std::string Session::status() const {
    if (console_.fault()) {
        std::string sentence = explain(*console_.fault()) + '.';
        sentence[0] = static_cast<char>(sentence[0] - 'a' + 'A');
        return sentence;
    }
    if (!playback_) return {};
    const std::string ended = playback_->finished() ? "The movie has ended. " : "";
    if (const auto desync = playback_->first_desync())
        return ended + "It went out of sync at frame " + std::to_string(*desync) + '.';
    if (!playback_->finished()) return {};
    if (playback_->unchecked_frames() == 0) return ended + "It stayed in sync.";
    return ended + std::to_string(playback_->unchecked_frames()) +
           " frames have no sync record to check.";
}

}  // namespace sixty::web
