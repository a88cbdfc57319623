// From a program's setting back to the TOML that packs to it.
#pragma once

#include <string>

#include "sixty/core/console/game.hpp"

namespace sixty::lab {

// The names that a choice or a jump can have, and none for any other setting.
std::vector<std::string> choices_of(const Setting& setting, const Rules& rules);

// A number has the fewest decimals that still round to `stored`.
std::string setting_text(const Setting& setting, i32 stored, const Rules& rules);

}  // namespace sixty::lab
