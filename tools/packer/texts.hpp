// Packs the cartridge's strings. They go in the art section, and the rules get only their numbers.
// A number depends on where a text is, and never on its words, so rewording one desyncs no movie.
#pragma once

#include "sixty/tools/packer/packing.hpp"

namespace sixty {

// Packs `[text]`. It must come after the font, and before any other text.
void pack_named_texts(Packing& packing, const TomlValue& manifest);

// Stores a text and returns its number. It warns if the font or the program's text area cannot show
// all of it.
i32 pack_text(Packing& packing, std::string text, const std::string& place);

// Warns if a level's name cannot be shown on one line of the screen.
void check_level_name(Packing& packing, const std::string& name, const std::string& place);

}  // namespace sixty
