// Where one game's battery save and save states are kept. save_owners.hpp says how they are told
// from those of another game with the same title.
#pragma once

#include "sixty/core/cartridge/cartridge.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

class SaveFiles {
public:
    // Makes the folder, and records in it whose these files are. Throws an Error if it cannot.
    SaveFiles(const Cartridge& cartridge, const std::string& location, const Path& folder);

    Path battery() const { return stem_.string() + ".sav"; }
    Path state(int slot) const;
    // The same, or else the file that release 1.0.0 shared among all games with this title.
    Path state_to_load(int slot) const;

private:
    Path first_stem_;
    Path stem_;
};

}  // namespace sixty
