// Unicode can spell "é" as one character, or as "e" and a combining accent, as macOS often does.
// The console draws one tile for each character, so the packer joins such pairs.
#pragma once

#include <string>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// Returns the text with each such pair as one character. Text that is not UTF-8 is left as it is.
std::string compose_accents(std::string_view text);

bool is_combining_mark(u32 code);

}  // namespace sixty
