// Works out how a run starts, from the movie's header and the user's --level and --jump options.
#pragma once

#include "sixty/core/movie/movie_start.hpp"
#include "sixty/tools/formats/movie_file.hpp"

namespace sixty {

// `place` is what an error should name: the movie, or else the cartridge.
Boot boot_for(const Game& game, const Movie& movie, const StartOptions& options,
              const std::string& place);

inline constexpr std::string_view other_layout_notice =
    "was recorded with other RAM fields, so its sync record is unchecked";

// Returns why this run may not match the movie's sync record, or nothing if it should match.
std::optional<std::string> explain_mismatch(const Game& game, const Movie& movie,
                                            const StartOptions& options);

}  // namespace sixty
