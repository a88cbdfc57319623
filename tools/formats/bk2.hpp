// Reads and writes BK2, BizHawk's zipped movie format. A TAStudio project is a BK2 with extra
// members, which are ignored. Controls that an NES lacks are dropped with a warning.
#pragma once

#include "sixty/tools/formats/movie_file.hpp"

namespace sixty {

// `name` identifies the movie in error messages.
Movie parse_bk2(std::string_view contents, const std::string& name);
std::string format_bk2(const Movie& movie);

}  // namespace sixty
