// Changes values in TOML text, and leaves its comments, order and layout as they are.
#pragma once

#include <map>
#include <string>

#include "sixty/tools/system/files.hpp"

namespace sixty {

// From a key's path, such as `tiers[1].speed`, to its new value as TOML. A key that is missing is
// added to its table, and an empty value removes the key.
using TomlEdits = std::map<std::string, std::string>;

// `file` is for messages.
std::string edit_toml(std::string_view text, const TomlEdits& edits, const Path& file);

// The edits that would undo those.
TomlEdits reverse_edits(std::string_view text, const TomlEdits& edits, const Path& file);

}  // namespace sixty
