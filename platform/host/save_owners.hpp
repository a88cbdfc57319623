// Decides which save file belongs to a game. Saves are named after the program and the title, so
// that they outlast changes to the cartridge, but two different games can have both in common. So
// each save has a list of the cartridges that have used it, and a game that matches none tries the
// save with the next number.
#pragma once

#include <optional>
#include <string>

#include "sixty/core/cartridge/cartridge.hpp"

namespace sixty {

// Returns the name of a game's first save, with no extension. The second adds ".2", and so on.
std::string save_name(const Cartridge& cartridge);

// `owners` is the list stored beside a save. Returns the updated list if the save is this game's or
// is unclaimed, or else nullopt. `location` is where the game was opened from, such as its path.
std::optional<std::string> claim_save(std::string_view owners, const Cartridge& cartridge,
                                      std::string_view location);

}  // namespace sixty
