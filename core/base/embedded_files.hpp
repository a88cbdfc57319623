// Files that the build has compiled into a library, with `sixty_embed` in CMake.
#pragma once

#include <map>
#include <string_view>

namespace sixty {

// Maps each file's name to its contents.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace sixty
