// Files that teach a maker's own editors about the console and the program.
#pragma once

#include "sixty/core/console/program.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty::cli {

// A Tiled project with the object classes and tile kinds, and a palette for Aseprite and GIMP.
void write_editor_files(const Path& folder, const Schema& schema);

}  // namespace sixty::cli
