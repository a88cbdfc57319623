// Reports golden test results as an HTML page or as JUnit XML.
#pragma once

#include "sixty/tools/golden/runner.hpp"

namespace sixty::golden {

// Writes a self-contained page, with the pictures of each failure embedded in it.
void write_html(const Path& file, const std::vector<Result>& results);
std::string format_junit(const std::vector<Result>& results);

}  // namespace sixty::golden
