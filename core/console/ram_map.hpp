// A program's tree of RAM fields, flattened into the named values that tools show.
#pragma once

#include <string>
#include <vector>

#include "sixty/core/console/ram.hpp"

namespace sixty {

// One number in RAM, such as `hero.x` or `enemies[2].mode`.
struct RamValue {
    std::string name;
    usize offset = 0;
    const Field* field = nullptr;

    // The name, with an array element's own index left out: `map.cells[]`.
    std::string array_name() const {
        return field->count > 1 ? name.substr(0, name.rfind('[')) + "[]" : name;
    }
    // In stored units.
    i64 read(const Ram& ram) const;
    // An enum's label, or an exact decimal.
    std::string text(const Ram& ram) const;
};

// In address order.
std::vector<RamValue> list_values(View<Field> fields);

// Such as "u8", "i16" or "24.8".
std::string type_name(NumberType type);

// Every digit of raw / 2^fraction_bits, with no trailing zeros.
std::string exact_decimal(i64 raw, int fraction_bits);

}  // namespace sixty
