// Reads and writes FM2, FCEUX's movie format. The reader also accepts binary records and FM3, whose
// editor data it ignores. The writer produces only text FM2.
#pragma once

#include <functional>

#include "sixty/core/movie/movie.hpp"

namespace sixty {

std::variant<Movie, MovieError> read_fm2(std::string_view contents);

// Returns the next bytes of a file, which may end anywhere in a line, or none at the file's end.
using NextPiece = std::function<std::string_view()>;

// Reads a file that need not be in memory all at once. `likely_size` only saves reallocation.
std::variant<Movie, MovieError> read_fm2(std::string_view start, const NextPiece& next_piece,
                                         usize likely_size);

// A finished file states its length, so that a reader can tell if it has been cut short.
std::string format_fm2(const Movie& movie);
// A file that is still being recorded states none, just like those of release 1.0.0.
std::string format_growing_fm2(const Movie& movie);
// Returns the text to append to a growing file that already has `before` frames.
std::string format_fm2_frames(View<LoggedFrame> frames, usize before);

}  // namespace sixty
