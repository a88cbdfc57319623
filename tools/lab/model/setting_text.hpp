// Converts a setting's packed value back to the TOML text that produces it.
#pragma once

#include <string>

#include "sixty/core/console/game.hpp"

namespace sixty::lab {

// Returns the allowed names of a choice or jump setting, and an empty list for any other setting.
std::vector<std::string> choices_of(const Setting& setting, const Rules& rules);

// A number is written with the fewest decimals that still round to `stored`.
std::string setting_text(const Setting& setting, i32 stored, const Rules& rules);

}  // namespace sixty::lab
