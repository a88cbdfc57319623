// RAM as `name = value` lines, which read well in a diff. An array of numbers takes one line.
#pragma once

#include <string>
#include <vector>

#include "sixty/core/console/ram.hpp"

namespace sixty::golden {

std::string format_ram(View<Field> fields, const Ram& ram);
// Whether every line is as format_ram writes them, with no note added.
bool is_only_ram_text(std::string_view text);

struct FieldDifference {
    std::string name;
    std::string expected;
    std::string actual;
};

// Takes two such texts. A field that only one of them has is a difference too.
std::vector<FieldDifference> compare_ram(std::string_view expected, std::string_view actual);

}  // namespace sixty::golden
