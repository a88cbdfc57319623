#include "sixty/platform/sdl/menu.hpp"

#include <utility>

#include "sixty/core/console/console.hpp"
#include "sixty/platform/host/lettering.hpp"

namespace sixty::sdl {
namespace {

constexpr Colour navy = 0x01;

void draw_menu(Picture& picture, View<Game> games, usize chosen, const std::string& start_key) {
    constexpr int line = 14;
    constexpr int left = 20;
    constexpr int width = screen_width - 2 * left;
    const int height = (static_cast<int>(games.size()) + 3) * line + 4;
    int y = screen_height - height - 8;
    fill_rectangle(picture, left, y, width, height, black);
    fill_rectangle(picture, left + 1, y + 1, width - 2, height - 2, gold);
    fill_rectangle(picture, left + 2, y + 2, width - 4, height - 4, black);
    const auto centred = [&](std::string_view text, Colour colour) {
        draw_text(picture, (screen_width - text_width(text)) / 2, y, text, colour);
    };

    y += 8;
    centred("S I X T Y", gold);
    y += 4;
    for (usize index = 0; index < games.size(); ++index) {
        y += line;
        if (index == chosen) {
            fill_rectangle(picture, left + 6, y - 3, width - 12, line - 1, navy);
            draw_text(picture, left + 10, y, ">", gold);
        }
        centred(games[index].cartridge().title(), index == chosen ? white : grey);
    }
    y += line + 5;
    centred("Up, Down: choose   " + start_key + ": play", grey);
}

}  // namespace

std::optional<usize> choose_game(Host& host, View<Game> games, usize chosen) {
    host.set_title("Sixty");
    Console preview(games[chosen]);
    Picture picture{};
    Pad held = host.take_pads()[0];
    bool picked = false;
    for (;;) {
        const int frames = host.wait_for_frames();
        while (const auto hotkey = host.take_hotkey()) {
            if (hotkey == Hotkey::leave) return std::nullopt;
        }
        for (int frame = 0; frame < frames; ++frame) {
            const auto pads = host.take_pads();
            const Pad before = std::exchange(held, pads[0] | pads[1]);
            const Pad pressed = held - before;
            const int move = pressed.has(Button::select) ? 1 : pressed.vertical();
            if (move != 0 && !picked) {
                chosen = wrap(static_cast<int>(chosen) + move, static_cast<int>(games.size()));
                preview = Console(games[chosen]);
            }
            picked = picked || pressed.has(Button::a) || pressed.has(Button::start);
            // Waiting for the release keeps the game from taking this press as its own.
            if (picked && !held.has(Button::a) && !held.has(Button::start)) return chosen;
            preview.step({});
        }
        preview.render(picture);
        draw_menu(picture, games, chosen, host.key_for(PadButton{0, Button::start}));
        host.show(picture);
    }
}

}  // namespace sixty::sdl
