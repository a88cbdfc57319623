// toml++ itself, for the two files that use it. It is slow to compile, so no other includes this.
#pragma once

#include <toml++/toml.h>

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

toml::table parse_toml(std::string_view text, const Path& file);

}  // namespace sixty
