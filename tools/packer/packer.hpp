// Turns a source folder into a cartridge image. The same sources always give the same bytes.
#pragma once

#include <vector>

#include "sixty/core/console/game.hpp"
#include "sixty/tools/formats/toml.hpp"

namespace sixty {

struct Packed {
    std::vector<std::byte> image;
    std::vector<std::string> warnings;
    SharedProgram program;
};

// Throws one Error with a line for each problem found.
Packed pack(const SourceFolder& source, const Catalog& catalog);

// Returns the game's image with its jumps, tuning and level settings reloaded through `read`. The
// game must have been packed from `folder`. Maps, art and sound are reused, so this is fast.
std::vector<std::byte> retune(const Game& game, const Path& folder, const TomlReader& read);

inline Path jump_file(const Path& folder, std::string_view name) {
    return folder / "jumps" / (std::string(name) + ".toml");
}

}  // namespace sixty
