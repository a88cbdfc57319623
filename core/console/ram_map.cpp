#include "sixty/core/console/ram_map.hpp"

#include <cstring>
#include <optional>

#include "sixty/core/base/strings.hpp"

namespace sixty {
namespace {

void add_values(View<Field> fields, const std::string& parent, usize base,
                std::vector<RamValue>& values) {
    for (const Field& entry : fields) {
        for (usize index = 0; index < entry.count; ++index) {
            std::string name = parent;
            if (!parent.empty() && !entry.name.empty()) name += '.';
            name += entry.name;
            if (entry.count > 1) name.append("[").append(std::to_string(index)).append("]");

            const usize offset = base + entry.offset + index * entry.stride;
            if (entry.members().empty()) {
                values.push_back({name, offset, &entry});
            } else {
                add_values(entry.members(), name, offset, values);
            }
        }
    }
}

// If the name starts with a match for the pattern, returns the rest of the name.
std::optional<std::string_view> after_match(std::string_view name, std::string_view pattern) {
    for (; !pattern.empty(); pattern.remove_prefix(1)) {
        if (!name.starts_with(pattern[0])) return std::nullopt;
        name.remove_prefix(1);
        if (pattern.starts_with("[]"))
            name.remove_prefix(std::min(name.find_first_not_of("0123456789"), name.size()));
    }
    return name;
}

}  // namespace

bool RamValue::matches(std::string_view pattern) const {
    return after_match(name, pattern) == "";
}

bool RamValue::is_part_of(std::string_view pattern) const {
    const std::string_view rest = after_match(name, pattern).value_or("");
    return rest.starts_with('[') || rest.starts_with('.');
}

i64 RamValue::read(const Ram& ram) const {
    u64 bits = 0;
    std::memcpy(&bits, &ram.bytes[offset], field->type.bytes);
    if (!field->type.is_signed) return static_cast<i64>(bits);
    const int unused = 64 - 8 * field->type.bytes;
    return static_cast<i64>(bits << unused) >> unused;
}

void RamValue::write(Ram& ram, i64 raw) const {
    const i64 values = i64{1} << 8 * field->type.bytes;
    const i64 least = field->type.is_signed ? -values / 2 : 0;
    const i64 nearest = std::clamp(raw, least, least + values - 1);
    std::memcpy(&ram.bytes[offset], &nearest, field->type.bytes);
}

std::string_view RamValue::label(const Ram& ram) const {
    const i64 raw = read(ram);
    return raw >= 0 && raw < std::ssize(field->labels) ? field->labels[static_cast<usize>(raw)]
                                                       : "";
}

std::string RamValue::text(const Ram& ram) const {
    if (const std::string_view word = label(ram); !word.empty()) return std::string(word);
    return exact_decimal(read(ram), field->type.fraction_bits);
}

std::vector<RamValue> list_values(View<Field> fields) {
    std::vector<RamValue> values;
    add_values(fields, {}, 0, values);
    return values;
}

std::string type_name(NumberType type) {
    const int bits = 8 * type.bytes;
    if (type.fraction_bits > 0) {
        return std::to_string(bits - type.fraction_bits) + '.' + std::to_string(type.fraction_bits);
    }
    return (type.is_signed ? 'i' : 'u') + std::to_string(bits);
}

}  // namespace sixty
