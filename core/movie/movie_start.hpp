// A movie records how its run was started: on which cartridge, level and jump, and with what in the
// battery. These functions turn that metadata into a Boot, and back.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/core/movie/movie.hpp"

namespace sixty {

// These options hold `--level` and `--jump`. A level of 0 or an empty name leaves the choice to the
// movie.
struct StartOptions {
    int level = 0;
    std::string jump;
};

std::variant<Boot, MovieError> boot_of(const Movie& movie, const Game& game,
                                       const StartOptions& options = {});

// Stores the game's title, rules hash and RAM layout, and the boot options, in the movie.
void set_start_facts(Movie& movie, const Game& game, const Boot& boot);
// Returns a movie with that metadata and no frames.
Movie blank_movie(const Game& game, const Boot& boot);

// A sync record holds hashes of RAM, so it says nothing about a run whose RAM is laid out
// differently. A movie that does not state its layout is taken to have this game's.
bool has_other_layout(const Movie& movie, const Game& game);
void drop_sync_of_other_layout(Movie& movie, const Game& game);

}  // namespace sixty
