// Text in the cartridge's font, on the 8 px grid of the first nametable.
#pragma once

#include <string_view>

#include "sixty/core/cartridge/art.hpp"

namespace sixty {

// Returns the number of a character's pattern in the font's bank. It is blank if the font lacks it.
u8 glyph_of(const Art& art, u32 code_point);

// Returns the words of a TextId, or of an enumerator of the schema's `texts`.
template <class Id>
std::string_view text_of(const Art& art, Id id) {
    if (index_of(id) >= art.texts.size()) return {};
    const View<char> letters = art.texts[index_of(id)].in(art.text_bytes);
    return {letters.data(), letters.size()};
}

// Text is UTF-8. Writing sets the 16x16 px blocks that it touches to palette 0, which holds the
// font's colours.
class TextWriter {
public:
    TextWriter(const Art& art, Scene& scene) : art_(&art), nametable_(scene.nametables.data()) {}

    TextWriter& at(int column, int row);
    TextWriter& text(std::string_view letters);
    // Writes the value, padded on the left to `digits` digits. A number too large for them shows as
    // all nines.
    TextWriter& number(u32 value, int digits, char padding = '0');
    // Writes `full` for each of `value`, and `empty` for the rest of `most`, as for a row of
    // hearts.
    TextWriter& gauge(int value, int most, std::string_view full, std::string_view empty);
    TextWriter& centred(int row, std::string_view letters);
    // Blanks whole rows of the first nametable.
    TextWriter& clear_rows(int first, int count);

private:
    void put(u32 code_point);

    const Art* art_;
    Nametable* nametable_;
    int column_ = 0;
    int row_ = 0;
};

}  // namespace sixty
