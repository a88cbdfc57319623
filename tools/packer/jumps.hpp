// Compiles a jump file to the tables that `Flight` follows. docs/jumps.md describes the file.
#pragma once

#include "sixty/core/cartridge/image.hpp"
#include "sixty/tools/formats/toml.hpp"

namespace sixty {

// The jump is named after the file, without its extension.
void pack_jump(RulesTables<Growing>& rules, const Path& file, const TomlReader& read);

}  // namespace sixty
