#include "sixty/core/kit/text_box.hpp"

#include "sixty/core/kit/overlay.hpp"
#include "sixty/core/kit/text.hpp"
#include "sixty/core/kit/word_wrap.hpp"

namespace sixty {
namespace {

constexpr int box_rows = TextBox::height / pattern_size;
constexpr int first_box_row = Nametable::rows - box_rows;
constexpr int text_margin = (Nametable::columns - TextBox::area.columns) / 2;

// The box has only the colours of palette 0, which holds the font's. Each member is a pixel value.
struct BoxColours {
    int ink = 1;
    int paper = 0;
};

// The ink is the brightest colour of a letter, and the paper is whichever differs most from it.
BoxColours choose_box_colours(const Pattern& letter, const Scene& scene) {
    const auto luma = [&](int value) {
        return detail::luma_of(value == 0 ? scene.backdrop : scene.background_palettes[value]);
    };
    int ink = 0;
    for (int pixel = 0; pixel < pattern_size * pattern_size; ++pixel) {
        const int value = letter.pixel(pixel % pattern_size, pixel / pattern_size);
        if (value != 0 && (ink == 0 || luma(value) > luma(ink))) ink = value;
    }
    ink = std::max(ink, 1);
    // Far planes would show through the backdrop.
    const usize first = scene.far_planes[0].tiles.empty() ? 0 : 1;
    constexpr std::array values = {0, 1, 2, 3};
    return {ink, best_of(std::span(values).subspan(first),
                         [&](int value) { return magnitude(luma(value) - luma(ink)); })};
}

// Gives a value to those of the masked pixels that are transparent.
void fill_behind(Pattern& pattern, int y, u8 mask, int value) {
    const auto clear = static_cast<u8>(mask & ~(pattern.low[y] | pattern.high[y]));
    if ((value & 1) != 0) pattern.low[y] |= clear;
    if ((value & 2) != 0) pattern.high[y] |= clear;
}

Pattern on_paper(Pattern pattern, int paper) {
    for (int y = 0; y < pattern_size; ++y) fill_behind(pattern, y, 0xFF, paper);
    return pattern;
}

// Returns one of the nine pieces of the frame. `across` and `down` are -1 at its left or top, 0
// along its middle, and 1 at its right or bottom.
Pattern frame_piece(int across, int down, BoxColours colours) {
    const int line = down < 0 ? 2 : 5;
    const u8 along = across < 0 ? 0x07 : across > 0 ? 0xE0 : 0xFF;
    const u8 side = across < 0 ? 0x08 : across > 0 ? 0x10 : 0;
    Pattern pattern;
    for (int y = 0; y < pattern_size; ++y) {
        if (down != 0 && y == line) fill_behind(pattern, y, along, colours.ink);
        if (down == 0 || sign(line - y) == down) fill_behind(pattern, y, side, colours.ink);
    }
    return on_paper(pattern, colours.paper);
}

}  // namespace

void TextBox::draw(const Art& art, Scene& scene, int top) const {
    if (!is_open() || art.banks.empty()) return;
    const PatternBank& font = art.banks[font_bank];
    const BoxColours colours = choose_box_colours(font[std::max<u8>(glyph_of(art, 'E'), 1)], scene);
    top = std::clamp(top, 0, screen_height - height);
    scene.arrangement = Arrangement::four_screen;
    const int scroll_y = screen_height + first_box_row * pattern_size - top;
    cover_lines(scene, {static_cast<u8>(top), 0, static_cast<u16>(scroll_y), {ram_bank, ram_bank}},
                top + height);

    constexpr int first_piece = 128;
    int next_pattern = first_piece;
    for (; next_pattern < first_piece + 9; ++next_pattern) {
        const int piece = next_pattern - first_piece;
        scene.pattern_ram[next_pattern] = frame_piece(piece % 3 - 1, piece / 3 - 1, colours);
    }
    const auto third = [](int place, int size) {
        return sign(place) + (place == size - 1 ? 1 : 0);
    };
    Nametable& nametable = scene.lower_nametables[0];
    for (int row = 0; row < box_rows; ++row) {
        for (int column = 0; column < Nametable::columns; ++column) {
            nametable.tiles[first_box_row + row][column] = static_cast<u8>(
                first_piece + 3 * third(row, box_rows) + third(column, Nametable::columns));
            nametable.set_palette(column, first_box_row + row, 0);
        }
    }

    std::string_view rest = text_of(art, TextId{text});
    int to_type = std::min(count_characters(rest), area.rows * (area.columns + 1)) *
                  std::min<int>(frames, typing_frames) / typing_frames;
    for (int row = 0; row < area.rows; ++row) {
        std::string_view line = take_line(rest, area.columns);
        for (int column = 0; !line.empty() && to_type > 0; ++column, --to_type) {
            scene.pattern_ram[next_pattern] =
                on_paper(font[glyph_of(art, take_character(line))], colours.paper);
            nametable.tiles[first_box_row + 1 + 2 * row][text_margin + column] =
                static_cast<u8>(next_pattern++);
        }
    }
}

}  // namespace sixty
