// Generates the files that set up a game author's map and image editors for a program.
#pragma once

#include "sixty/core/console/program.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty::cli {

// Writes a Tiled project with the object classes and tile kinds, and a palette for Aseprite and
// GIMP.
void write_editor_files(const Path& folder, const Schema& schema);

}  // namespace sixty::cli
