// Changes values in TOML text, and leaves its comments, order and layout as they are.
#pragma once

#include <map>
#include <string>

#include "sixty/tools/system/files.hpp"

namespace sixty {

// Maps a key's path, such as `tiers[1].speed`, to its new value as TOML text. A missing key is
// added to its table, and an empty value removes the key.
using TomlEdits = std::map<std::string, std::string>;

// Returns the edited text. `file` is used only in error messages.
std::string edit_toml(std::string_view text, const TomlEdits& edits, const Path& file);

// Returns the edits that undo `edits`, given the text from before they are applied.
TomlEdits reverse_edits(std::string_view text, const TomlEdits& edits, const Path& file);

}  // namespace sixty
