// The host's own text and panels, drawn over a finished picture.
#pragma once

#include <string_view>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty {

inline constexpr int letter_width = 6;
inline constexpr int letter_height = 8;

// The text is UTF-8. A character outside ASCII shows as "?".
int text_width(std::string_view text);
void draw_text(Picture& picture, int left, int top, std::string_view text, Colour colour);
void fill_rectangle(Picture& picture, int left, int top, int width, int height, Colour colour);

}  // namespace sixty
