// BizHawk's movie format, and TAStudio's projects, which are BK2 with more members.
#pragma once

#include "sixty/tools/formats/movie_file.hpp"

namespace sixty {

// `name` is for messages.
Movie parse_bk2(std::string_view contents, const std::string& name);
std::string format_bk2(const Movie& movie);

}  // namespace sixty
