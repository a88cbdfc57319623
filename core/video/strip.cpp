// The portable path: eight pixels at a time, in a 64-bit word.
#include "sixty/core/video/strip.hpp"

namespace sixty {
namespace {

// Widens each bit of a row to a byte.
constexpr std::array<u64, 256> spread = [] {
    std::array<u64, 256> table{};
    for (usize bits = 0; bits < table.size(); ++bits) {
        for (int x = 0; x < pattern_size; ++x) {
            if ((bits & 0x80U >> x) != 0) table[bits] |= u64{0xFF} << 8 * x;
        }
    }
    return table;
}();

constexpr u64 select(u64 mask, u64 where_set, u64 elsewhere) {
    return elsewhere ^ ((where_set ^ elsewhere) & mask);
}

}  // namespace

void paint_tile(Rows rows, int x, Planes planes, const Inks& inks) {
    const auto [first, second, third] = inks;
    u64 low = planes.low >> 8 * rows.first;
    u64 high = planes.high >> 8 * rows.first;
    for (int row = 0; row < rows.count; ++row, low >>= 8, high >>= 8) {
        Colour* const place = &rows.line[row][x];
        const u64 odd = spread[low & 0xFF];
        u64 pixels = 0;
        std::memcpy(&pixels, place, sizeof pixels);
        pixels =
            select(spread[high & 0xFF], select(odd, third, second), select(odd, first, pixels));
        std::memcpy(place, &pixels, sizeof pixels);
    }
}

void paint_strip(Rows rows, const Strip& strip) {
    // Each eight pixels of the screen are the end of one tile and the start of the next.
    const auto join = [&](u64 left, u64 right) {
        return slide_left(left, strip.fine_x) | slide_right(right, pattern_size - strip.fine_x);
    };
    const u64 from_left = ~u64{0} >> 8 * strip.fine_x;
    for (int tile = strip.hide_left ? 1 : 0; tile + 1 < Strip::across; ++tile) {
        const Planes left = Planes::of(strip.pattern(tile));
        const Planes right = Planes::of(strip.pattern(tile + 1));
        const Planes planes{join(left.low, right.low), join(left.high, right.high)};
        if (planes.opaque() == 0) continue;
        Inks inks = inks_of(strip.colours, strip.palette(tile));
        if (strip.palette(tile + 1) != strip.palette(tile)) {
            const Inks next = inks_of(strip.colours, strip.palette(tile + 1));
            for (usize ink = 0; ink < inks.size(); ++ink)
                inks[ink] = select(from_left, inks[ink], next[ink]);
        }
        paint_tile(rows, tile * pattern_size, planes, inks);
    }
}

}  // namespace sixty
