// Carries values from one RAM layout to another by their names, so that a game can add, move or
// widen a field without scrambling a running game or a save.
#pragma once

#include <map>
#include <string>

#include "sixty/core/console/program.hpp"

namespace sixty {

// Two programs with the same layout hash keep the same values in the same bytes. It covers names,
// places, types and enum labels, and leaves out meanings.
u64 layout_hash(View<Field> fields);

// Lists the values in that part of RAM, one to a line. A line holds a name, a raw number, a count
// of fraction bits and any enum label, with tabs between them.
std::string list_named_values(View<Field> fields, const Ram& ram, RamRange range);

struct ListedValue {
    i64 raw = 0;
    int fraction_bits = 0;
    std::string_view label;
};

// The names and labels point into `listed`.
std::multimap<std::string_view, ListedValue> parse_named_values(std::string_view listed);

// Sets each value in that part of RAM from the listed one of the same name, or else from
// `defaults`. An enum goes by its label where that still exists. Bytes that no field covers are
// left alone. Returns whether every listed value that is not zero found a place that holds it
// exactly.
bool restore_named_values(std::string_view listed, View<Field> fields, const Ram& defaults,
                          Ram& ram, RamRange range);

// Returns `old_ram` rearranged for the new fields.
Ram migrate_ram(View<Field> old_fields, const Ram& old_ram, View<Field> new_fields,
                const Ram& defaults);

}  // namespace sixty
