// A movie, whatever file it came from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sixty/core/replay/input_log.hpp"

namespace sixty {

struct Movie {
    InputLog log;

    std::string game;
    std::string author;
    std::vector<std::string> comments;
    u32 rerecords = 0;

    // Sixty's own facts. A movie from another emulator has none of them.
    std::optional<u64> rules_hash;
    u16 level = 0;
    std::string jump;
    std::vector<std::byte> battery;

    // Why it cannot be replayed, if so.
    std::string obstacle;
    // What was dropped in reading it.
    std::vector<std::string> warnings;
};

}  // namespace sixty
