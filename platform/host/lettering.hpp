// The host's own text and panels, drawn over a finished picture.
#pragma once

#include <string_view>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty {

inline constexpr int letter_width = 6;
inline constexpr int letter_height = 8;

inline constexpr Colour gold = 0x27;
inline constexpr Colour grey = 0x10;
inline constexpr Colour dark_grey = 0x2D;

// The text is UTF-8. A character outside ASCII shows as "?".
int text_width(std::string_view text);
void draw_text(Picture& picture, int left, int top, std::string_view text, Colour colour);
// Draws white text on a black strip, so that it can be read over anything.
void draw_label(Picture& picture, int left, int top, std::string_view text);
void fill_rectangle(Picture& picture, int left, int top, int width, int height, Colour colour);

}  // namespace sixty
