// A sound effect that is written as a few numbers in cart.toml, with no tracker: one channel, whose
// pitch and volume each run through a list of values.
#pragma once

#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/music/performance.hpp"

namespace sixty {

music::Performance perform_simple_effect(const TomlValue& source);

}  // namespace sixty
