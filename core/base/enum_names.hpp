// `enum_names<E>` lists the names of an enum's values, so that no list of strings has to mirror it.
// The values must count up from 0 with no gaps, as they do when none is given a number. A trailing
// underscore is dropped, which lets `switch_` stand for "switch".
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "sixty/core/base/integers.hpp"

namespace sixty {
namespace detail {

// GCC and Clang both end a function's description with its template argument and a bracket:
// `Tile::brick]` for an enumerator, and `(Tile)7]` for any other value.
template <auto Value>
constexpr auto spelling() {
    std::string_view text(__PRETTY_FUNCTION__, sizeof(__PRETTY_FUNCTION__) - 2);
    usize start = text.size();
    while (text[start - 1] != ':' && text[start - 1] != ')' && text[start - 1] != ' ') --start;
    text.remove_prefix(start);
    if (text.back() == '_') text.remove_suffix(1);
    return text[0] <= '9' ? std::string_view() : text;
}

// The name is copied, so that a program does not carry the whole description.
template <auto Value>
inline constexpr auto letters_of = [] {
    constexpr std::string_view name = spelling<Value>();
    std::array<char, name.size()> letters{};
    for (usize index = 0; index < name.size(); ++index) letters[index] = name[index];
    return letters;
}();

template <class Enum, usize Count = 0>
constexpr usize count_enumerators() {
    if constexpr (Count == 256 || spelling<static_cast<Enum>(Count)>().empty()) {
        return Count;
    } else {
        return count_enumerators<Enum, Count + 1>();
    }
}

template <class Enum, usize... Values>
constexpr std::array<std::string_view, sizeof...(Values)> list_names(
    std::index_sequence<Values...> /*values*/) {
    return {std::string_view(letters_of<static_cast<Enum>(Values)>.data(),
                             letters_of<static_cast<Enum>(Values)>.size())...};
}

}  // namespace detail

template <class Enum>
inline constexpr auto enum_names =
    detail::list_names<Enum>(std::make_index_sequence<detail::count_enumerators<Enum>()>());

}  // namespace sixty
