#include "sixty/tools/system/text.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace sixty {
namespace {

std::optional<double> parse_double(std::string_view text) {
    double value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return value;
}

}  // namespace

std::string lower_case(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (usize at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::optional<double> parse_decimal(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto numerator = parse_double(trim(text.substr(0, slash)));
    const auto denominator =
        slash == std::string_view::npos ? 1.0 : parse_double(trim(text.substr(slash + 1)));
    if (!numerator || !denominator || *denominator == 0 ||
        !std::isfinite(*numerator / *denominator))
        return std::nullopt;
    return *numerator / *denominator;
}

}  // namespace sixty
