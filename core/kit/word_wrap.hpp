// Breaks text into lines. The packer uses this too, to warn of a text that will not fit.
#pragma once

#include "sixty/core/base/utf8.hpp"

namespace sixty {

// Removes the first line from `text`, and returns it. A line ends at a newline, or at the last
// space that lets it fit. A word that is longer than a whole line is broken.
constexpr std::string_view take_line(std::string_view& text, int columns) {
    std::string_view rest = text;
    for (int used = 0; (used < columns || used == 0) && !rest.empty() && rest[0] != '\n'; ++used)
        take_character(rest);
    usize size = text.size() - rest.size();
    if (!rest.empty() && rest[0] != '\n') {
        if (const usize space = text.rfind(' ', size); space != std::string_view::npos)
            size = space;
    }
    const std::string_view line = text.substr(0, size);
    text.remove_prefix(size);
    while (text.starts_with(' ')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

}  // namespace sixty
