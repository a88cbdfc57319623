// Helpers for splitting text into lines and words, and for parsing and formatting numbers. They
// work on bytes and ignore the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sixty/core/base/integers.hpp"
#include "sixty/core/base/utf8.hpp"

namespace sixty {

constexpr bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

// Removes the first word, and the blanks around it, from `text`, and returns that word.
constexpr std::string_view take_word(std::string_view& text) {
    text = trim(text);
    const std::string_view word =
        text.substr(0, std::find_if(text.begin(), text.end(), is_blank) - text.begin());
    text = trim(text.substr(word.size()));
    return word;
}

// Replaces each control character with a space, so that the text cannot start a new line or send
// escape codes to a terminal.
inline std::string printable(std::string text) {
    std::replace_if(
        text.begin(), text.end(),
        [](char letter) { return static_cast<u8>(letter) < ' ' || letter == '\x7F'; }, ' ');
    return text;
}

// Returns nullopt unless the whole of `text` is one number that T can hold.
template <class T>
std::optional<T> parse_number(std::string_view text, int base = 10) {
    T value{};
    const char* const end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value, base);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return value;
}

enum class LetterCase : u8 { lower, upper };

// Formats the lowest `digits` hexadecimal digits of the value.
inline std::string hex_digits(u64 value, int digits, LetterCase letters = LetterCase::lower) {
    const std::string_view symbols =
        letters == LetterCase::lower ? "0123456789abcdef" : "0123456789ABCDEF";
    std::string text;
    for (int digit = digits - 1; digit >= 0; --digit) text += symbols[value >> 4 * digit & 15];
    return text;
}

// Formats every digit of raw / 2^fraction_bits, with no trailing zeros.
inline std::string exact_decimal(i64 raw, int fraction_bits) {
    const u64 one = u64{1} << fraction_bits;
    const u64 size = raw < 0 ? 0 - static_cast<u64>(raw) : static_cast<u64>(raw);
    std::string text = raw < 0 ? "-" : "";
    text += std::to_string(size / one);
    if (size % one != 0) text += '.';
    for (u64 rest = size % one; rest != 0; rest = rest * 10 % one)
        text += static_cast<char>('0' + rest * 10 / one);
    return text;
}

inline std::string_view as_text(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline std::span<const std::byte> text_bytes(std::string_view text) {
    return {reinterpret_cast<const std::byte*>(text.data()), text.size()};
}

inline std::vector<std::byte> to_bytes(std::string_view text) {
    return {text_bytes(text).begin(), text_bytes(text).end()};
}

// Walks lines that end in LF, CRLF or CR, after any UTF-8 byte order mark.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
    }

    std::optional<std::string_view> next() {
        if (rest_.empty()) return std::nullopt;
        const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
        const std::string_view line =
            rest_.substr(0, std::find_if(rest_.begin(), rest_.end(), ends_line) - rest_.begin());
        rest_.remove_prefix(line.size());
        if (rest_.starts_with('\r')) rest_.remove_prefix(1);
        if (rest_.starts_with('\n')) rest_.remove_prefix(1);
        ++number_;
        return line;
    }

    // Returns the number of the line that `next` last returned, counting from 1.
    usize number() const { return number_; }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    usize number_ = 0;
};

}  // namespace sixty
