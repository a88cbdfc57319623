// How a run starts: from a movie's own facts, and from what the user asks for.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/tools/formats/movie.hpp"

namespace sixty {

// `--level` and `--jump`. With 0 or no name, the movie or the game decides.
struct StartOptions {
    int level = 0;
    std::string jump;
};

// `place` is what an error should name: the movie, or else the cartridge.
Boot boot_for(const Game& game, const Movie& movie, const StartOptions& options,
              const std::string& place);

// Gives the movie the facts of this game and this boot.
void stamp(Movie& movie, const Game& game, const Boot& boot);
// A movie with no frames yet, whose facts give this same boot.
Movie blank_movie(const Game& game, const Boot& boot);

// Why this run may not match the movie's sync record, or nothing if it should.
std::optional<std::string> explain_mismatch(const Game& game, const Movie& movie,
                                            const StartOptions& options);

}  // namespace sixty
