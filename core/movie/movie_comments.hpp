// Sixty's metadata and its sync record are stored in a movie's comments, which other emulators
// keep. These functions write them, and MovieBuilder reads them.
#pragma once

#include "sixty/core/movie/movie.hpp"

namespace sixty {

inline constexpr usize frames_per_sync_line = frames_per_second;

// Both functions add whole lines to `text`, each starting with `prefix`.
void format_comments(std::string& text, std::string_view prefix, const Movie& movie);
// `before` is the number of frames that come before these.
void format_sync(std::string& text, std::string_view prefix, View<LoggedFrame> frames,
                 usize before);

}  // namespace sixty
