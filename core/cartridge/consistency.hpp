// These checks run when a cartridge is opened, so that the rest of the console can follow
// references between its tables without bounds checks.
#pragma once

#include "sixty/core/audio/score.hpp"
#include "sixty/core/cartridge/art.hpp"
#include "sixty/core/cartridge/rules.hpp"

namespace sixty {

bool is_consistent(const Rules& rules);
bool is_consistent(const Art& art, const Rules& rules);
bool is_consistent(const Score& score);

}  // namespace sixty
