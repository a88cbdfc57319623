// Text helpers that the tools need beyond those in core/base/strings.hpp.
#pragma once

#include "sixty/core/base/strings.hpp"

namespace sixty {

// Only ASCII letters change.
std::string lower_case(std::string text);

// Reads a finite decimal, or a fraction such as "152/4096".
std::optional<double> parse_decimal(std::string_view text);

}  // namespace sixty
