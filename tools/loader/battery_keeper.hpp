// A game's battery file during live play. Trouble with the file is told once and never stops the
// game, and a file that could not be read is never written over.
#pragma once

#include "sixty/tools/loader/shelf.hpp"

namespace sixty {

// It goes by the program and the title, so it outlasts changes to the cartridge.
Path save_file(const Game& game, const Path& folder, const std::string& ending);

class BatteryKeeper {
public:
    BatteryKeeper(const Game& game, const Path& folder, Warn warn);

    const std::vector<std::byte>& bytes() const { return bytes_; }
    // Writes only if they have changed.
    void keep(std::span<const std::byte> now);

private:
    void attempt(const std::function<void()>& work);

    Path file_;
    Warn warn_;
    std::vector<std::byte> bytes_;
    bool given_up_ = false;
};

}  // namespace sixty
