// Text in the cartridge's font, on the 8 px grid of the first nametable.
#pragma once

#include <string_view>

#include "sixty/core/cartridge/art.hpp"

namespace sixty {

// Writing sets the 16x16 px blocks that it touches to palette 0, which holds the font's colours.
class TextWriter {
public:
    TextWriter(const Art& art, Scene& scene)
        : glyphs_(&art.header[0].glyphs), nametable_(scene.nametables.data()) {}

    TextWriter& at(int column, int row);
    TextWriter& text(std::string_view letters);
    // Writes the value, padded on the left to `digits` digits. A number too large for them shows as
    // all nines.
    TextWriter& number(u32 value, int digits, char padding = '0');
    TextWriter& centred(int row, std::string_view letters);
    // Blanks whole rows of the first nametable.
    TextWriter& clear_rows(int first, int count);

private:
    void put(char letter);

    const std::array<u8, 128>* glyphs_;
    Nametable* nametable_;
    int column_ = 0;
    int row_ = 0;
};

}  // namespace sixty
