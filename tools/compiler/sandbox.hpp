// Keeps a stranger's sources from reading the rest of the machine through the compiler. Clang can
// be given a virtual file system. This one has the source folder's own plain files, the SDK and the
// standard headers, and to the compiler no other file exists.
#pragma once

#include <vector>

#include "sixty/tools/system/source_folder.hpp"

namespace sixty::compiler {

// Returns the text for clang's `-ivfsoverlay`. The paths must be absolute.
std::string format_overlay(const SourceFolder& source, const std::vector<Path>& trusted_folders);

}  // namespace sixty::compiler
