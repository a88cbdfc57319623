// Reads the tables that a compiled program gives in answer to `describe`. Tools follow the offsets
// and sizes in them without bounds checks, so everything is checked here.
#pragma once

#include <variant>

#include "sixty/core/console/loaded_program.hpp"

namespace sixty {

// The tables are made of views, so they come with the strings and lists that those point into.
struct OwnedTables {
    ProgramTables tables;
    std::vector<std::shared_ptr<const void>> storage;
};

// Returns the tables, or a message that says what is wrong with them.
std::variant<OwnedTables, std::string> read_tables(std::span<const std::byte> result);

}  // namespace sixty
