// Text helpers that the tools need beyond those in core/base/strings.hpp.
#pragma once

#include "sixty/core/base/strings.hpp"

namespace sixty {

// Only ASCII letters change.
std::string lower_case(std::string text);

// `from` must not be empty.
std::string replace_all(std::string text, std::string_view from, std::string_view to);

// Reads a finite decimal, or a fraction such as "152/4096".
std::optional<double> parse_decimal(std::string_view text);

}  // namespace sixty
