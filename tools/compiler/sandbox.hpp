// Keeps a stranger's sources from reading the rest of the machine through the compiler. Clang can
// be given a virtual file system. This one has the source folder's own plain files, the SDK and the
// standard headers, and to the compiler no other file exists.
#pragma once

#include <vector>

#include "sixty/tools/system/files.hpp"

namespace sixty::compiler {

// The files at any depth, by name, apart from hidden ones and those in a CMake build folder.
std::vector<Path> source_tree(const Path& folder);

// The text for clang's `-ivfsoverlay`. The paths must be absolute, and `root` free of links.
std::string format_overlay(const Path& root, const std::vector<Path>& trusted_folders);

}  // namespace sixty::compiler
