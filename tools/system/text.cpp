#include "sixty/tools/system/text.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace sixty {

constexpr bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower_case(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return text;
}

std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const std::string_view word =
        text.substr(0, std::ranges::find_if(text, is_blank) - text.begin());
    text = trim(text.substr(word.size()));
    return word;
}

std::optional<double> parse_decimal(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto above = parse_number<double>(trim(text.substr(0, slash)));
    const auto below =
        slash == std::string_view::npos ? 1.0 : parse_number<double>(trim(text.substr(slash + 1)));
    if (!above || !below || *below == 0 || !std::isfinite(*above / *below)) return std::nullopt;
    return *above / *below;
}

Lines::Lines(std::string_view text) : rest_(text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<std::string_view> Lines::next() {
    if (rest_.empty()) return std::nullopt;
    const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
    const std::string_view line(rest_.begin(), std::ranges::find_if(rest_, ends_line));
    rest_.remove_prefix(line.size());
    if (rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    ++number_;
    return line;
}

}  // namespace sixty
