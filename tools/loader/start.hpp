// Works out how a run starts, from the movie's header and the user's --level and --jump options.
#pragma once

#include "sixty/core/movie/movie_notices.hpp"
#include "sixty/tools/formats/movie_file.hpp"
#include "sixty/tools/loader/game_loader.hpp"

namespace sixty {

// `place` is what an error should name: the movie, or else the cartridge.
Boot boot_for(const Game& game, const Movie& movie, const StartOptions& options,
              const std::string& place);

// The two functions below take the movie of a save state. A state from other code is loaded by
// replaying its input.
bool is_from_other_code(const Game& game, const Movie& state);
// Throws an Error unless the state was saved on this game's rules.
void check_state_is_for(const Game& game, const Movie& state, const std::string& place);

}  // namespace sixty
