// The checks that let the rest of the console follow a cartridge's references without looking.
#pragma once

#include "sixty/core/audio/score.hpp"
#include "sixty/core/cartridge/art.hpp"
#include "sixty/core/cartridge/rules.hpp"

namespace sixty {

bool is_consistent(const Rules& rules);
bool is_consistent(const Art& art, const Rules& rules);
bool is_consistent(const Score& score);

}  // namespace sixty
