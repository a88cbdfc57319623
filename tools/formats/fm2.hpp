// FCEUX's movie format, and FM3, which is FM2 with an editor's data after it.
#pragma once

#include "sixty/tools/formats/movie.hpp"

namespace sixty {

// `name` is for messages.
Movie parse_fm2(std::string_view contents, const std::string& name);

std::string format_fm2(const Movie& movie);
// What to append to a file that has `before` frames already.
std::string format_fm2_frames(View<LoggedFrame> frames, usize before);

}  // namespace sixty
