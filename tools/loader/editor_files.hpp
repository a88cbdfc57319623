// The files that tell Tiled a game's classes, and a paint program its colours.
#pragma once

#include "sixty/core/console/schema.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

void write_editor_files(const Path& folder, const Schema& schema);

// Brings the folder's lists of classes, if it has any, up to date with the rules. This is a
// three-way merge with a hidden copy of the classes as they last were, so whatever the user has
// added or changed in Tiled stays. Nothing is written unless the rules' classes have changed.
void update_tiled_classes(const Path& folder, const Schema& schema);

}  // namespace sixty
