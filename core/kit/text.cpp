#include "sixty/core/kit/text.hpp"

#include <algorithm>

namespace sixty {

TextWriter& TextWriter::at(int column, int row) {
    column_ = column;
    row_ = row;
    return *this;
}

TextWriter& TextWriter::text(std::string_view letters) {
    for (const char letter : letters) put(letter);
    return *this;
}

TextWriter& TextWriter::number(u32 value, int digits, char padding) {
    u64 limit = 1;
    for (int digit = 0; digit < std::min(digits, 10); ++digit) limit *= 10;
    const u64 shown = std::min<u64>(value, limit - 1);
    for (u64 place = limit / 10; place > 0; place /= 10) {
        put(shown < place && place > 1 ? padding : static_cast<char>('0' + shown / place % 10));
    }
    return *this;
}

TextWriter& TextWriter::centred(int row, std::string_view letters) {
    return at((Nametable::columns - static_cast<int>(letters.size())) / 2, row).text(letters);
}

TextWriter& TextWriter::clear_rows(int first, int count) {
    for (int row = first; row < first + count; ++row) {
        at(0, row);
        while (column_ < Nametable::columns) put(' ');
    }
    return *this;
}

void TextWriter::put(char letter) {
    if (column_ >= 0 && column_ < Nametable::columns && row_ >= 0 && row_ < Nametable::rows) {
        nametable_->tiles[row_][column_] = pick(*glyphs_, static_cast<u8>(letter));
        nametable_->set_palette(column_, row_, 0);
    }
    ++column_;
}

}  // namespace sixty
