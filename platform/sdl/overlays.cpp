#include "sixty/platform/sdl/overlays.hpp"

#include "sixty/platform/host/lettering.hpp"

namespace sixty::sdl {
namespace {

constexpr int help_line = 11;
constexpr int help_column = 124;
constexpr usize help_letters = 19;

// Entries run down the first column of `rows`, and then down the second.
void draw_entry(Picture& picture, int top, usize rows, usize index, std::string label,
                std::string keys) {
    std::ranges::replace(label, '_', ' ');
    keys.resize(std::min(keys.size(), help_letters - label.size() - 1));
    const int x = 5 + static_cast<int>(index / rows) * (help_column + 2);
    const int y = top + static_cast<int>(index % rows) * help_line;
    draw_text(picture, x, y, label, grey);
    draw_text(picture, x + help_column - 10 - text_width(keys), y, keys, white);
}

}  // namespace

void draw_help(Picture& picture, const Bindings& bindings) {
    fill_rectangle(picture, 0, 0, screen_width, screen_height, black);
    for (const int player : {0, 1}) {
        draw_text(picture, 5 + player * (help_column + 2), 3,
                  "Player " + std::to_string(player + 1), gold);
        // The four directions share a line.
        std::string directions;
        for (usize button = 0; button < button_names.size(); ++button) {
            const std::string key = key_for(
                bindings, PadButton{static_cast<usize>(player), static_cast<Button>(button)});
            if (button < index_of(Button::up)) {
                draw_entry(picture, 15, 5, 5 * player + button + 1,
                           std::string(button_names[button]), key);
            } else {
                directions += (directions.empty() ? "" : " ") + key;
            }
        }
        draw_entry(picture, 15, 5, 5 * static_cast<usize>(player), "Move",
                   directions == "Up Down Left Right" ? "Arrows" : directions);
    }

    constexpr usize listed = index_of(Hotkey::slot_0);
    constexpr usize rows = listed / 2 + 1;
    draw_text(picture, 5, 79, "Hotkeys", gold);
    for (usize hotkey = 0; hotkey < listed; ++hotkey) {
        draw_entry(picture, 91, rows, hotkey, std::string(hotkey_names[hotkey]),
                   key_for(bindings, static_cast<Hotkey>(hotkey)));
    }
    draw_entry(picture, 91, rows, listed, "slots",
               key_for(bindings, Hotkey::slot_0) + " to " + key_for(bindings, Hotkey::slot_9));
    draw_text(picture, 5, 228, "Hold rewind and fast forward down.", gold);
}

void draw_frame_counter(Picture& picture, const Timeline& timeline) {
    std::string text = std::to_string(timeline.frame());
    if (timeline.watching()) text.append("/").append(std::to_string(timeline.movie_frames()));
    draw_label(picture, screen_width - 6 - text_width(text), 22, text);
}

void draw_input(Picture& picture, Input input) {
    constexpr std::string_view symbols = "<^v>sSBA";
    constexpr std::array order = {Button::left,   Button::up,    Button::down, Button::right,
                                  Button::select, Button::start, Button::b,    Button::a};
    for (usize player = 0; player < input.pads.size(); ++player) {
        const int y = 22 + 13 * static_cast<int>(player);
        draw_label(picture, 8, y, std::string(symbols.size(), ' '));
        for (usize index = 0; index < order.size(); ++index) {
            draw_text(picture, 8 + letter_width * static_cast<int>(index), y,
                      symbols.substr(index, 1),
                      input.pads[player].has(order[index]) ? gold : dark_grey);
        }
    }
}

}  // namespace sixty::sdl
