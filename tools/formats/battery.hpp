// A battery save: "SIXTYSAV", a 32-bit version, the kept bytes, and the XXH3-64 of all that.
#pragma once

#include "sixty/tools/formats/files.hpp"

namespace sixty {

std::vector<std::byte> read_battery(const Path& path);
void write_battery(const Path& path, std::span<const std::byte> kept);

}  // namespace sixty
