// FCEUX's movie format, and FM3, which is FM2 with an editor's data after it.
#pragma once

#include "sixty/core/movie/movie.hpp"

namespace sixty {

std::variant<Movie, MovieError> read_fm2(std::string_view contents);

std::string format_fm2(const Movie& movie);
// What to append to a file that has `before` frames already.
std::string format_fm2_frames(View<LoggedFrame> frames, usize before);

}  // namespace sixty
