// Keeps a game's battery save on disk during play. A file error never stops the game. Progress that
// another running copy has saved is never overwritten: it is merged with this copy's if the program
// supports that, and otherwise both saves are kept.
#pragma once

#include "sixty/tools/loader/game_loader.hpp"

namespace sixty {

class BatteryFile {
public:
    // A damaged file is set aside. A file that is from a newer Sixty or cannot be read is left
    // alone, and saving is disabled.
    BatteryFile(Game game, Path file, Warn warn);

    // Returns the battery bytes as this copy of the game last read or saved them.
    const std::vector<std::byte>& bytes() const { return bytes_; }
    // Goes on with a reloaded game, whose battery may be laid out differently.
    void follow(const Game& game);
    // Saves the bytes if they have changed. After a failure, each later call tries again.
    void keep(std::span<const std::byte> now);

private:
    std::optional<std::vector<std::byte>> read_stored();
    void write(std::span<const std::byte> now);

    Game game_;
    Path file_;
    Warn warn_;
    std::vector<std::byte> bytes_;
    // Whether the file has values that the game has no field for.
    bool has_unplaced_values_ = false;
    bool is_off_ = false;
    bool told_of_failure_ = false;
};

}  // namespace sixty
