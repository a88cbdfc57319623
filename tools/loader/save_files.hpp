// Gives the paths of one game's battery save and save states. save_owners.hpp explains how games
// with the same title are kept apart.
#pragma once

#include "sixty/core/cartridge/cartridge.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

class SaveFiles {
public:
    // Creates the folder, and records this game as the owner of its files. Throws an Error on
    // failure.
    SaveFiles(const Cartridge& cartridge, const std::string& location, const Path& folder);

    Path battery() const { return stem_.string() + ".sav"; }
    Path state(int slot) const;
    // Returns state(slot) if that file exists, and otherwise the path that release 1.0.0 shares
    // among all games with this title.
    Path state_to_load(int slot) const;

private:
    Path first_stem_;
    Path stem_;
};

}  // namespace sixty
