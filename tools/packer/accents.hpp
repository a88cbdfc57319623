// Unicode can spell "é" as one character, or as "e" and a combining accent, as macOS often does.
// The console draws one tile for each character, so the packer joins such pairs. It knows the
// accented letters of Europe's Latin, Greek and Cyrillic alphabets, and is not a full normaliser.
#pragma once

#include <string>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// Returns the text with each pair that it knows as one character. All other bytes are kept.
std::string compose_accents(std::string_view text);

// Returns whether the character is a combining accent, or one of the two voicing marks of kana.
constexpr bool is_combining_mark(u32 code) {
    return (code >= 0x300 && code <= 0x36F) || code == 0x3099 || code == 0x309A;
}

}  // namespace sixty
