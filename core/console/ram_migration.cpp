#include "sixty/core/console/ram_migration.hpp"

#include <utility>

#include "sixty/core/base/strings.hpp"
#include "sixty/core/console/ram_map.hpp"

namespace sixty {
namespace {

std::string_view take_column(std::string_view& line) {
    const std::string_view column = line.substr(0, line.find('\t'));
    line.remove_prefix(std::min(column.size() + 1, line.size()));
    return column;
}

std::vector<RamValue> values_in(View<Field> fields, RamRange range) {
    std::vector<RamValue> values = list_values(fields);
    std::erase_if(values, [&](const RamValue& value) {
        return value.offset < range.offset ||
               value.offset + value.field->type.bytes > range.offset + range.size;
    });
    return values;
}

// Returns whether the value could be stored exactly.
bool restore_value(const ListedValue& listed, const RamValue& value, Ram& ram) {
    const Names labels = value.field->labels;
    const auto label = std::find(labels.begin(), labels.end(), listed.label);
    const bool keeps_number = listed.raw >= 0 && listed.raw < std::ssize(labels) &&
                              labels[static_cast<usize>(listed.raw)] == listed.label;
    if (!listed.label.empty() && label != labels.end() && !keeps_number) {
        value.write(ram, label - labels.begin());
        return true;
    }
    const i64 scaled = listed.raw << value.field->type.fraction_bits;
    value.write(ram, scaled >> listed.fraction_bits);
    return value.read(ram) << listed.fraction_bits == scaled;
}

void describe_layout(View<Field> fields, std::string& text) {
    for (const Field& entry : fields) {
        text.append(entry.name).append("\t").append(type_name(entry.type));
        for (const usize number : {entry.offset, entry.count, entry.stride})
            text.append("\t").append(std::to_string(number));
        for (const std::string_view label : entry.labels) text.append("\t").append(label);
        text += '{';
        describe_layout(entry.members(), text);
        text += '}';
    }
}

}  // namespace

u64 layout_hash(View<Field> fields) {
    std::string text;
    describe_layout(fields, text);
    return hash_bytes(text_bytes(text));
}

std::string list_named_values(View<Field> fields, const Ram& ram, RamRange range) {
    std::string text;
    for (const RamValue& value : values_in(fields, range)) {
        text.append(value.name).append("\t").append(std::to_string(value.read(ram))).append("\t");
        text.append(std::to_string(value.field->type.fraction_bits)).append("\t");
        text.append(value.label(ram)).append("\n");
    }
    return text;
}

// A hand-written table may give two fields one name. They are then matched in order.
std::multimap<std::string_view, ListedValue> parse_named_values(std::string_view listed) {
    std::multimap<std::string_view, ListedValue> values;
    for (Lines lines(listed); auto line = lines.next();) {
        const std::string_view name = take_column(*line);
        const i64 raw = parse_number<i64>(take_column(*line)).value_or(0);
        const int fraction_bits = parse_number<u8>(take_column(*line)).value_or(0) % 32;
        values.insert({name, {std::clamp<i64>(raw, INT32_MIN, UINT32_MAX), fraction_bits, *line}});
    }
    return values;
}

bool restore_named_values(std::string_view listed, View<Field> fields, const Ram& defaults,
                          Ram& ram, RamRange range) {
    auto unplaced = parse_named_values(listed);
    bool exact = true;
    for (const RamValue& value : values_in(fields, range)) {
        const auto match = unplaced.lower_bound(value.name);
        if (match == unplaced.end() || match->first != value.name) {
            value.write(ram, value.read(defaults));
            continue;
        }
        exact = restore_value(match->second, value, ram) && exact;
        unplaced.erase(match);
    }
    return exact && std::all_of(unplaced.begin(), unplaced.end(),
                                [](const auto& entry) { return entry.second.raw == 0; });
}

Ram migrate_ram(View<Field> old_fields, const Ram& old_ram, View<Field> new_fields,
                const Ram& defaults) {
    constexpr RamRange everything{0, ram_size};
    Ram ram = old_ram;
    for (const RamValue& value : list_values(old_fields)) value.write(ram, 0);
    // System belongs to the console, so it is kept even if the new table leaves it out.
    ram.as<System>() = old_ram.as<System>();
    restore_named_values(list_named_values(old_fields, old_ram, everything), new_fields, defaults,
                         ram, everything);
    return ram;
}

}  // namespace sixty
