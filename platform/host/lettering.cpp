#include "sixty/platform/host/lettering.hpp"

#include <algorithm>

#include "sixty/core/base/strings.hpp"

namespace sixty {
namespace {

// The glyphs cover printable ASCII, starting at the space. Each byte is a row, with the top row in
// the highest byte and the leftmost pixel in bit 4.
constexpr std::array<u64, 95> glyphs = {
    0x0000000000000000, 0x0404040404000400, 0x0A0A0A0000000000, 0x0A0A1F0A1F0A0A00,
    0x040F140E051E0400, 0x1919020408131300, 0x0814140815120D00, 0x0404080000000000,
    0x0204080808040200, 0x0804020202040800, 0x00150E1F0E150000, 0x0004041F04040000,
    0x0000000000040408, 0x0000001F00000000, 0x0000000000040400, 0x0101020408101000,
    0x0E11131519110E00, 0x040C140404041F00, 0x0E11010608101F00, 0x0E11010601110E00,
    0x030509111F010100, 0x1F101E0101110E00, 0x0608101E11110E00, 0x1F01020204040400,
    0x0E11110E11110E00, 0x0E11110F01020C00, 0x0004040000040400, 0x0004040000040408,
    0x0002040804020000, 0x00001F001F000000, 0x0008040204080000, 0x0E11010604000400,
    0x0E11171517100F00, 0x0E11111F11111100, 0x1E11111E11111E00, 0x0E11101010110E00,
    0x1E11111111111E00, 0x1F10101E10101F00, 0x1F10101E10101000, 0x0E11101311110F00,
    0x1111111F11111100, 0x0E04040404040E00, 0x0301010111110E00, 0x1112141814121100,
    0x1010101010101F00, 0x111B151511111100, 0x1119191513131100, 0x0E11111111110E00,
    0x1E11111E10101000, 0x0E11111115120D00, 0x1E11111E12111100, 0x0E11100E01110E00,
    0x1F04040404040400, 0x1111111111110E00, 0x1111110A0A040400, 0x11111115151B1100,
    0x11110A040A111100, 0x11110A0404040400, 0x1F01020408101F00, 0x0E08080808080E00,
    0x1010080402010100, 0x0E02020202020E00, 0x040A110000000000, 0x000000000000001F,
    0x0804000000000000, 0x00000E010F110F00, 0x10101E1111111E00, 0x00000F1010100F00,
    0x01010F1111110F00, 0x00000E111F100F00, 0x06081E0808080800, 0x00000F11110F010E,
    0x10101E1111111100, 0x04000C0404040E00, 0x020006020202120C, 0x101011121C121100,
    0x0C04040404040300, 0x00001E1515151500, 0x00001E1111111100, 0x00000E1111110E00,
    0x00001E11111E1010, 0x00000F11110F0101, 0x0000171810101000, 0x00000F100E011E00,
    0x08081E0808080700, 0x0000111111110F00, 0x000011110A0A0400, 0x0000111515150A00,
    0x0000110A040A1100, 0x00001111110F010E, 0x00001F0204081F00, 0x0304041804040300,
    0x0404040404040400, 0x1804040304041800, 0x0000081502000000,
};

bool starts_character(char byte) {
    return !continues_character(byte);
}

}  // namespace

int text_width(std::string_view text) {
    return static_cast<int>(std::count_if(text.begin(), text.end(), starts_character)) *
           letter_width;
}

void draw_text(Picture& picture, int left, int top, std::string_view text, Colour colour) {
    for (const char letter : text) {
        if (!starts_character(letter)) continue;
        const u64 glyph = glyphs[(letter >= ' ' && letter <= '~' ? letter : '?') - ' '];
        for (int y = 0; y < letter_height; ++y) {
            for (int x = 0; x < letter_width - 1; ++x) {
                if ((glyph >> (8 * (7 - y) + 4 - x) & 1) != 0)
                    fill_rectangle(picture, left + x, top + y, 1, 1, colour);
            }
        }
        left += letter_width;
    }
}

void draw_label(Picture& picture, int left, int top, std::string_view text) {
    fill_rectangle(picture, left - 3, top - 3, text_width(text) + 5, letter_height + 5, black);
    draw_text(picture, left, top, text, white);
}

void fill_rectangle(Picture& picture, int left, int top, int width, int height, Colour colour) {
    for (int y = std::max(top, 0); y < std::min(top + height, screen_height); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + width, screen_width); ++x)
            picture[y][x] = colour;
    }
}

}  // namespace sixty
