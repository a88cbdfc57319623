// Turns a source folder into a cartridge image, the same bytes every time.
#pragma once

#include <vector>

#include "sixty/core/console/game.hpp"
#include "sixty/tools/formats/toml.hpp"

namespace sixty {

struct Packed {
    std::vector<std::byte> image;
    std::vector<std::string> warnings;
};

// Throws one Error with a line for each problem found.
Packed pack(const SourceFolder& source, const Catalog& catalog);

// The image of a game that was packed from the folder, with its jumps, tuning and level settings
// taken afresh from `read`. Maps, art and sound are not packed again, so it is quick.
std::vector<std::byte> retune(const Game& game, const Path& folder, const TomlReader& read);

inline Path jump_file(const Path& folder, std::string_view name) {
    return folder / "jumps" / (std::string(name) + ".toml");
}

}  // namespace sixty
