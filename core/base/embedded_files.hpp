// Files that the build has compiled into a library, with `sixty_embed` in CMake.
#pragma once

#include <map>
#include <string_view>

namespace sixty {

// Each file's contents, by its name.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace sixty
