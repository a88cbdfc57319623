#include "sixty/tools/golden/ram_text.hpp"

#include <map>

#include <fmt/core.h>

#include "sixty/core/console/ram_map.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::golden {
namespace {

using Values = std::vector<std::pair<std::string, std::string>>;

Values parse_ram(std::string_view text) {
    Values values;
    Lines lines(text);
    while (const auto line = lines.next()) {
        const usize equals = line->find('=');
        if (equals == std::string_view::npos) continue;
        std::string_view name = trim(line->substr(0, equals));
        std::string_view rest = trim(line->substr(equals + 1));
        if (!name.ends_with("[]")) {
            values.emplace_back(name, rest);
            continue;
        }
        name.remove_suffix(2);
        for (int index = 0; !rest.empty(); ++index) {
            values.emplace_back(fmt::format("{}[{}]", name, index), take_word(rest));
        }
    }
    return values;
}

std::string without_indices(const std::string& name) {
    std::string plain;
    for (const char letter : name) {
        if (!plain.ends_with('[') || letter == ']') plain += letter;
    }
    return plain;
}

}  // namespace

std::string format_ram(View<Field> fields, const Ram& ram) {
    const std::vector<RamValue> values = list_values(fields);
    std::string text;
    for (usize first = 0; first < values.size(); first += values[first].field->count) {
        text += values[first].array_name() + " =";
        for (const RamValue& value : std::span(values).subspan(first, values[first].field->count)) {
            text += ' ' + value.text(ram);
        }
        text += '\n';
    }
    return text;
}

bool is_only_ram_text(std::string_view text) {
    for (Lines lines(text); auto line = lines.next();) {
        const bool is_array = take_word(*line).ends_with("[]");
        if (take_word(*line) != "=" || take_word(*line).empty()) return false;
        if (is_array ? line->find_first_of("#/;") != std::string_view::npos : !line->empty())
            return false;
    }
    return true;
}

RamComparison compare_ram(std::string_view expected, std::string_view actual) {
    const Values expected_values = parse_ram(expected);
    std::multimap<std::string, std::string> unmatched(expected_values.begin(),
                                                      expected_values.end());
    RamComparison comparison;
    for (const auto& [name, value] : parse_ram(actual)) {
        const auto match = unmatched.extract(name);
        if (!match) {
            comparison.new_fields.insert(without_indices(name));
        } else if (match.mapped() != value) {
            comparison.differences.push_back({name, match.mapped(), value});
        }
    }
    for (const auto& [name, value] : unmatched)
        comparison.differences.push_back({name, value, "no such field"});
    return comparison;
}

}  // namespace sixty::golden
