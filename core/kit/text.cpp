#include "sixty/core/kit/text.hpp"

#include <algorithm>

#include "sixty/core/base/utf8.hpp"

namespace sixty {

u8 glyph_of(const Art& art, u32 code_point) {
    const auto& ascii = art.header[0].glyphs;
    if (code_point < ascii.size()) return ascii[code_point];
    const Glyph* const glyph = find_by(art.glyphs, &Glyph::code_point, code_point);
    return glyph == nullptr ? 0 : static_cast<u8>(glyph->pattern);
}

TextWriter& TextWriter::at(int column, int row) {
    column_ = column;
    row_ = row;
    return *this;
}

TextWriter& TextWriter::text(std::string_view letters) {
    while (!letters.empty()) put(take_character(letters));
    return *this;
}

TextWriter& TextWriter::number(u32 value, int digits, char padding) {
    std::array<char, 10> letters{};
    const int count = std::min<int>(digits, letters.size());
    for (int place = count - 1; place >= 0; --place, value /= 10)
        letters[place] =
            value == 0 && place < count - 1 ? padding : static_cast<char>('0' + value % 10);
    // Anything left over did not fit.
    for (int place = 0; place < count; ++place) put(value == 0 ? letters[place] : '9');
    return *this;
}

TextWriter& TextWriter::gauge(int value, int most, std::string_view full, std::string_view empty) {
    for (int place = 0; place < std::min(std::max(value, most), Nametable::columns); ++place)
        text(place < value ? full : empty);
    return *this;
}

TextWriter& TextWriter::centred(int row, std::string_view letters) {
    return at((Nametable::columns - count_characters(letters)) / 2, row).text(letters);
}

TextWriter& TextWriter::clear_rows(int first, int count) {
    for (int row = first; row < first + count; ++row) {
        at(0, row);
        while (column_ < Nametable::columns) put(' ');
    }
    return *this;
}

void TextWriter::put(u32 code_point) {
    if (column_ >= 0 && column_ < Nametable::columns && row_ >= 0 && row_ < Nametable::rows) {
        nametable_->tiles[row_][column_] = glyph_of(*art_, code_point);
        nametable_->set_palette(column_, row_, 0);
    }
    ++column_;
}

}  // namespace sixty
