// Turns a source folder into a cartridge image, the same bytes every time.
#pragma once

#include <vector>

#include "sixty/core/console/program.hpp"
#include "sixty/tools/formats/files.hpp"

namespace sixty {

struct Packed {
    std::vector<std::byte> image;
    std::vector<std::string> warnings;
};

// Throws one Error with a line for each problem found.
Packed pack(const Path& folder, Programs programs);

}  // namespace sixty
