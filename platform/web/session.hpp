// A Session is what the web page plays: the player's own run, which is always being recorded, or
// else a movie that is watched instead. The run is kept meanwhile, and played again from power-on
// to go back.
#pragma once

#include "sixty/core/movie/movie_start.hpp"
#include "sixty/core/replay/playback.hpp"

namespace sixty::web {

class Session {
public:
    Session(const Game& game, std::vector<std::byte> battery);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    Console& console() { return console_; }
    const Movie& own_run() const { return own_run_; }

    // Plays one frame. While a movie is being watched, its input is used instead. Returns false if
    // no frame was played, because the movie has ended or the console has stopped.
    bool step(Input live);

    // Starts the movie in that FM2 text, or else changes nothing and says why.
    std::optional<MovieError> watch(std::string_view text);
    void stop_watching();

    // Returns a sentence about a fault, a desync or the end of the movie, or else an empty string.
    std::string status() const;
    // Returns whether the movie that is being watched was recorded on these rules.
    bool is_own_movie() const { return watched_.rules_hash == own_run_.rules_hash; }

private:
    Console console_;
    Movie own_run_;
    Movie watched_;
    std::optional<Playback> playback_;
};

}  // namespace sixty::web
