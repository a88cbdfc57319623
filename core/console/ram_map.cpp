#include "sixty/core/console/ram_map.hpp"

#include <cstring>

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

}  // namespace

i64 RamValue::read(const Ram& ram) const {
    u64 bits = 0;
    std::memcpy(&bits, &ram.bytes[offset], field->type.bytes);
    if (!field->type.is_signed) return static_cast<i64>(bits);
    const int unused = 64 - 8 * field->type.bytes;
    return static_cast<i64>(bits << unused) >> unused;
}

std::string RamValue::text(const Ram& ram) const {
    const i64 raw = read(ram);
    if (raw >= 0 && raw < std::ssize(field->labels)) {
        return std::string(field->labels[static_cast<usize>(raw)]);
    }
    return exact_decimal(raw, field->type.fraction_bits);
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

std::string exact_decimal(i64 raw, int fraction_bits) {
    const i64 one = i64{1} << fraction_bits;
    const i64 size = raw < 0 ? -raw : raw;
    std::string text = raw < 0 ? "-" : "";
    text += std::to_string(size / one);
    if (size % one != 0) text += '.';
    for (i64 rest = size % one; rest != 0; rest = rest * 10 % one) {
        text += static_cast<char>('0' + rest * 10 / one);
    }
    return text;
}

}  // namespace sixty
