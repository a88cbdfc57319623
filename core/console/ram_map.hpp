// A program's tree of RAM fields, flattened into the named values that tools show.
#pragma once

#include <string>
#include <vector>

#include "sixty/core/base/strings.hpp"
#include "sixty/core/console/ram.hpp"

namespace sixty {

// One number in RAM, such as `hero.x` or `enemies[2].mode`.
struct RamValue {
    std::string name;
    usize offset = 0;
    const Field* field = nullptr;

    // Returns the name without an array element's own index, such as `map.cells[]`.
    std::string array_name() const {
        return field->count > 1 ? name.substr(0, name.rfind('[')) + "[]" : name;
    }
    // In a pattern, `[]` stands for any index, as in `enemies[].x`.
    bool matches(std::string_view pattern) const;
    // Returns whether the value is inside an array or a struct that the pattern names.
    bool is_part_of(std::string_view pattern) const;
    // Returns the raw integer, with no fixed-point scaling.
    i64 read(const Ram& ram) const;
    // Stores the raw integer, or the nearest one that the field can hold.
    void write(Ram& ram, i64 raw) const;
    // Returns the name of an enum's value, or an empty string if it has none.
    std::string_view label(const Ram& ram) const;
    // Formats the value as its enum label if it has one, or else as an exact decimal.
    std::string text(const Ram& ram) const;
};

// Lists every number that the fields describe, in table order, which is normally address order.
std::vector<RamValue> list_values(View<Field> fields);

// Returns a short name such as "u8", "i16", or "24.8" for fixed point.
std::string type_name(NumberType type);

}  // namespace sixty
