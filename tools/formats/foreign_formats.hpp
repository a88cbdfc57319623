// Knows the formats that game makers use and Sixty does not read, so that a refusal can name the
// format and the way to convert it. A file's signature decides, except for the formats that have
// none, which are known by their extension.
#pragma once

#include "sixty/tools/system/files.hpp"

namespace sixty {

// Throws an Error if the file is in such a format for music, maps or palettes.
void refuse_foreign_format(std::string_view bytes, const Path& path);

// These two are for picture formats.
void refuse_foreign_picture(std::string_view bytes, const Path& path);
bool is_foreign_picture(std::string_view bytes, const Path& path);

}  // namespace sixty
