#pragma once

#include "sixty/tools/golden/runner.hpp"

namespace sixty::golden {

// One page that needs no other file.
void write_html(const Path& file, const std::vector<Result>& results);
std::string format_junit(const std::vector<Result>& results);

}  // namespace sixty::golden
