// The painters, for vectors of any width. A compiler gives each function one instruction set, so
// this file is included once for each set, inside its namespace. A vector has one or two lanes of
// 16 bytes. The includer first includes paths.hpp, and defines:
//
//   Bytes, Words             a vector of u8, and the same of u64
//   repeated(lane)           a vector with that in every lane
//   look_up(table, indices)  for each index, from 0 to 15, that byte of the same lane of `table`
//   is_zero(words)           whether every bit is 0
//   select(mask, a, b)       the bytes of `a` where the mask is 0xFF, and of `b` where it is 0
//   read_rows(from)          eight pixels from each of as many lines of a picture as fit

// This is read_at, which is not compiled for this instruction set.
inline Words load(const u8* from) {
    Words words{};
    std::memcpy(&words, from, sizeof words);
    return words;
}

// Entry n is n / Divisor.
template <usize Divisor>
inline constexpr auto quotients = [] {
    std::array<u8, 128> table{};
    for (usize n = 0; n < table.size(); ++n) table[n] = static_cast<u8>(n / Divisor);
    return table;
}();

#include "sixty/core/video/slice_painter.hpp"
#include "sixty/core/video/sprite_painter.hpp"
