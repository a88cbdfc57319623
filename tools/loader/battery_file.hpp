// A game's battery file during live play. Trouble with the file never stops the game. Progress that
// another copy of the game has saved meanwhile is never written over: it is merged with this copy's
// if the program says how, and otherwise both are kept.
#pragma once

#include "sixty/tools/loader/game_loader.hpp"

namespace sixty {

class BatteryFile {
public:
    // A damaged file is set aside. One that is newer, or cannot be read, is left, and saving is
    // off.
    BatteryFile(Game game, Path file, Warn warn);

    // As this copy of the game last read or saved them.
    const std::vector<std::byte>& bytes() const { return bytes_; }
    // Writes only if they have changed. After a failure, each call tries again.
    void keep(std::span<const std::byte> now);

private:
    std::optional<std::vector<std::byte>> read_stored();
    void write(std::span<const std::byte> now);

    Game game_;
    Path file_;
    Warn warn_;
    std::vector<std::byte> bytes_;
    bool is_off_ = false;
    bool told_of_failure_ = false;
};

}  // namespace sixty
