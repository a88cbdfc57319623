// Exposes toml++ to toml.cpp and toml_edit.cpp. It is slow to compile, so other code uses toml.hpp.
#pragma once

#include <toml++/toml.h>

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

toml::table parse_toml(std::string_view text, const Path& file);

}  // namespace sixty
