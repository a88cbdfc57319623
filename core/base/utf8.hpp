// Reads UTF-8 text a character at a time. Any bytes are safe: a broken sequence gives some wrong
// character.
#pragma once

#include <string_view>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// Returns whether the byte is a UTF-8 continuation byte.
constexpr bool continues_character(char byte) {
    return (static_cast<u8>(byte) & 0xC0) == 0x80;
}

// Removes the first character from `text`, which must not be empty, and returns its code point.
constexpr u32 take_character(std::string_view& text) {
    u32 code = static_cast<u8>(text[0]);
    text.remove_prefix(1);
    if (code < 0x80) return code;
    code &= 0x7FU >> std::countl_one(static_cast<u8>(code));
    for (; !text.empty() && continues_character(text[0]); text.remove_prefix(1))
        code = code << 6 | (static_cast<u8>(text[0]) & 0x3FU);
    return code;
}

constexpr int count_characters(std::string_view text) {
    int count = 0;
    for (; !text.empty(); take_character(text)) ++count;
    return count;
}

}  // namespace sixty
