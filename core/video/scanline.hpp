// One line being composed, eight pixels at a time. Each pixel is a byte: a colour, plus two marks
// that record which layers were opaque there, for sprite priority.
#pragma once

#include <array>
#include <cstring>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty {

// Eight pixels in a word, the leftmost in the lowest byte.
using Pixels = u64;

constexpr Pixels all_eight(u8 value) {
    return value * 0x0101010101010101U;
}

// One row of a pattern, coloured.
struct Sliver {
    Pixels colours = 0;
    Pixels opaque = 0;  // 0xFF in each opaque pixel.

    Sliver(const Pattern& pattern, int row, const Palettes& palettes, int palette) {
        const Pixels low = spread[pattern.low[row]];
        const Pixels high = spread[pattern.high[row]];
        const auto entry = [&](int number) {
            return all_eight(palettes[(palette & 3) * 4 + number] % colour_count);
        };
        colours = (entry(1) & low & ~high) | (entry(2) & ~low & high) | (entry(3) & low & high);
        opaque = low | high;
    }

    void mirror() {
        colours = __builtin_bswap64(colours);
        opaque = __builtin_bswap64(opaque);
    }

    // With the sliver's left edge at `x`, makes transparent whatever falls in columns 0 to 7.
    void hide_left_column(int x) {
        const int hidden = pattern_size - x;
        if (hidden >= pattern_size) opaque = 0;
        if (hidden > 0 && hidden < pattern_size) opaque &= ~Pixels{0} << 8 * hidden;
    }

private:
    // Widens each bit of a plane's row to a byte.
    static constexpr std::array<Pixels, 256> spread = [] {
        std::array<Pixels, 256> table{};
        for (usize bits = 0; bits < table.size(); ++bits) {
            for (int x = 0; x < pattern_size; ++x) {
                if ((bits & 0x80U >> x) != 0) table[bits] |= Pixels{0xFF} << 8 * x;
            }
        }
        return table;
    }();
};

// Slivers may start anywhere from x = -7 to 256.
class Scanline {
public:
    explicit Scanline(Colour backdrop) { pixels_.fill(backdrop % colour_count); }

    void paint_far(int x, const Sliver& sliver) { blend(x, sliver.colours, sliver.opaque); }

    void paint_background(int x, const Sliver& sliver) {
        blend(x, sliver.colours | all_eight(background_mark), sliver.opaque);
    }

    // Sprites arrive lowest number first. The first opaque one claims a pixel even if it then
    // hides behind the background, which is how a hidden sprite masks later ones.
    void paint_sprite(int x, const Sliver& sliver, bool behind) {
        const Pixels old = load(x);
        Pixels shown = sliver.opaque & ~marked(old, sprite_mark);
        if (behind) shown &= ~marked(old, background_mark);
        store(x,
              (old & ~shown) | (sliver.colours & shown) | (sliver.opaque & all_eight(sprite_mark)));
    }

    void copy_to(PictureLine& line) const {
        for (usize x = 0; x < line.size(); ++x) line[x] = pixels_[margin + x] % colour_count;
    }

private:
    static constexpr int margin = pattern_size;
    static constexpr u8 background_mark = 0x40;
    static constexpr u8 sprite_mark = 0x80;

    static constexpr Pixels marked(Pixels pixels, u8 mark) {
        return (pixels & all_eight(mark)) / mark * 0xFF;
    }

    Pixels load(int x) const {
        Pixels pixels = 0;
        std::memcpy(&pixels, &pixels_[margin + x], sizeof pixels);
        return pixels;
    }

    void store(int x, Pixels pixels) { std::memcpy(&pixels_[margin + x], &pixels, sizeof pixels); }

    void blend(int x, Pixels pixels, Pixels mask) { store(x, (load(x) & ~mask) | (pixels & mask)); }

    std::array<u8, margin + screen_width + margin> pixels_{};
};

}  // namespace sixty
