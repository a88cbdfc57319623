// Packs the font, and checks text against it.
#pragma once

#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// Makes the font's bank, so it must come before any map.
void pack_font(Packing& packing, const TomlValue& manifest);

// Lets another character stand in for each one that the font lacks, where there is one: its
// capital, or else the same letter with no accent. Returns the characters that not even a capital
// covers.
std::vector<std::string> add_stand_ins(Packing& packing, std::string_view text);

// Does the same, and warns of those characters.
void check_characters(Packing& packing, std::string_view text, const std::string& place);

}  // namespace sixty
