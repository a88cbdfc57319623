#include "sixty/platform/host/banner.hpp"

#include "sixty/platform/host/lettering.hpp"

namespace sixty {

void draw_banner(Picture& picture, std::string_view heading, std::string_view message) {
    constexpr usize letters_on_a_line = 41;
    constexpr int line_height = 11;
    constexpr int least_height = 72;
    constexpr Colour salmon = 0x26;
    fill_rectangle(picture, 0, 0, screen_width, least_height, black);
    draw_text(picture, 5, 4, heading, gold);
    for (int y = 4 + line_height; !message.empty() && y < screen_height / 2; y += line_height) {
        usize length = std::min(message.find('\n'), message.size());
        if (length > letters_on_a_line)
            length = std::min(message.rfind(' ', letters_on_a_line), letters_on_a_line);
        fill_rectangle(picture, 0, y, screen_width, line_height, black);
        draw_text(picture, 5, y, message.substr(0, length), salmon);
        message.remove_prefix(length);
        if (message.starts_with(' ') || message.starts_with('\n')) message.remove_prefix(1);
    }
}

}  // namespace sixty
