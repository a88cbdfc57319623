// Reads and writes movie files in every format that Sixty supports. Each failure throws an Error.
#pragma once

#include "sixty/core/movie/fm2.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

// In these functions, `name` identifies the movie in error messages.
Error movie_error(const std::string& name, const MovieError& error);
Error run_too_long();

Movie parse_fm2(std::string_view contents, const std::string& name);
// Reads FM2, FM3, BK2 or a TAStudio project, whatever the file is called.
Movie parse_movie(std::string_view contents, const std::string& name);
Movie read_movie(const Path& path);

// Gives BK2 if the name ends in .bk2, and otherwise FM2.
std::string format_movie(const Path& path, const Movie& movie);
void write_movie(const Path& path, const Movie& movie);

}  // namespace sixty
