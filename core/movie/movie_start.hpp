// A movie records how its run was started: on which cartridge, level and jump, and with what in
// the battery. These functions turn those facts into a Boot, and back.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/core/movie/movie.hpp"

namespace sixty {

// What the user asks for with `--level` and `--jump`. With 0 or no name, the movie decides.
struct StartOptions {
    int level = 0;
    std::string jump;
};

std::variant<Boot, MovieError> boot_of(const Movie& movie, const Game& game,
                                       const StartOptions& options = {});

// Gives the movie the facts of this game and this boot.
void set_start_facts(Movie& movie, const Game& game, const Boot& boot);
// A movie with those facts, and no frames yet.
Movie blank_movie(const Game& game, const Boot& boot);

}  // namespace sixty
