// Lines, words and numbers in text files.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace sixty {

std::string_view trim(std::string_view text);

// Whether a byte of UTF-8 is not the first of its character.
inline bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

// Only ASCII letters change.
std::string lower_case(std::string text);

// With a space for each control character, so that it cannot start a line or drive a terminal.
std::string printable(std::string text);

// Removes the first word, and the blanks around it, from `text`.
std::string_view take_word(std::string_view& text);

// Nothing unless the whole of `text` is one number that T can hold.
template <class T>
std::optional<T> parse_number(std::string_view text, [[maybe_unused]] int base = 10) {
    T value{};
    const char* const end = text.data() + text.size();
    std::from_chars_result result{};
    if constexpr (std::is_floating_point_v<T>) {
        result = std::from_chars(text.data(), end, value);
    } else {
        result = std::from_chars(text.data(), end, value, base);
    }
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return value;
}

// A finite decimal, or a fraction such as "152/4096".
std::optional<double> parse_decimal(std::string_view text);

// Walks lines that end in LF, CRLF or CR, after any UTF-8 byte order mark.
class Lines {
public:
    explicit Lines(std::string_view text);

    std::optional<std::string_view> next();
    // Of the line last returned, from 1.
    std::size_t number() const { return number_; }
    std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

}  // namespace sixty
