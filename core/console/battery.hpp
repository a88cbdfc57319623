// A battery save as it is stored between runs. It has the names of its values beside its bytes, so
// that a later version of the game can find them wherever its own fields now are.
#pragma once

#include "sixty/core/console/loaded_program.hpp"

namespace sixty {

struct StoredBattery {
    std::vector<std::byte> bytes;
    // This is the text that `list_named_values` gives. Release 1.0.0 stored none.
    std::string named_values{};

    friend bool operator==(const StoredBattery&, const StoredBattery&) = default;
};

struct RestoredBattery {
    std::vector<std::byte> bytes;  // In the program's own layout.
    bool is_whole = true;          // False if the program has no place for some stored value.
};

// Returns RAM that is zero except for the battery range, which holds as many of the bytes as fit.
Ram ram_with_battery(const ProgramTables& program, std::span<const std::byte> bytes);

StoredBattery store_battery(const ProgramTables& program, std::span<const std::byte> bytes);
// Without names, the bytes are returned as they are, whatever their number.
RestoredBattery restore_battery(const ProgramTables& program, const StoredBattery& stored);

}  // namespace sixty
