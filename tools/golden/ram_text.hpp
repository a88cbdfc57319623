// Formats and compares RAM as `name = value` lines, which read well in a diff. An array of numbers
// takes one line.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "sixty/core/console/ram.hpp"

namespace sixty::golden {

std::string format_ram(View<Field> fields, const Ram& ram);
// Returns whether every line has the form that format_ram writes, with no comment added.
bool is_only_ram_text(std::string_view text);

struct FieldDifference {
    std::string name;
    std::string expected;
    std::string actual;
};

struct RamComparison {
    // These are the expected fields that have changed or are missing.
    std::vector<FieldDifference> differences;
    std::set<std::string> new_fields;  // Named without indices, such as `enemies[].health`.

    bool is_same() const { return differences.empty() && new_fields.empty(); }
};

// Compares two texts from format_ram.
RamComparison compare_ram(std::string_view expected, std::string_view actual);

}  // namespace sixty::golden
