// Everything the picture chip reads. `draw` fills a fresh Scene each frame, so video memory is no
// part of a save state and there is no vblank budget. Any values are safe to render.
#pragma once

#include <array>

#include "sixty/core/base/table.hpp"
#include "sixty/core/video/colour.hpp"
#include "sixty/core/video/pattern.hpp"

namespace sixty {

inline constexpr int screen_width = 256;
inline constexpr int screen_height = 240;
inline constexpr int sprites_per_line = 8;

struct Nametable {
    static constexpr int columns = 32;
    static constexpr int rows = 30;

    std::array<std::array<u8, columns>, rows> tiles{};
    // A byte for each 32x32 px, holding two bits for each 16x16 px quadrant.
    std::array<u8, 64> attributes{};

    constexpr int palette(int column, int row) const {
        return attributes[attribute_index(column, row)] >> attribute_shift(column, row) & 3;
    }

    // Sets the palette of the whole 16x16 px block around the tile.
    constexpr void set_palette(int column, int row, int number) {
        u8& attribute = attributes[attribute_index(column, row)];
        const int shift = attribute_shift(column, row);
        attribute = static_cast<u8>((attribute & ~(3 << shift)) | (number & 3) << shift);
    }

private:
    static constexpr int attribute_index(int column, int row) {
        return (row >> 2) * 8 + (column >> 2);
    }
    static constexpr int attribute_shift(int column, int row) {
        return (row & 2) * 2 + (column & 2);
    }
};

// The first two layouts match NES vertical and horizontal mirroring. With `four_screen`, the two
// nametables are side by side, and the two lower nametables are under them.
enum class Arrangement : u8 { side_by_side, stacked, four_screen };

struct Sprite {
    static constexpr u8 palette_bits = 0x03;
    static constexpr u8 behind = 0x20;
    static constexpr u8 flip_x = 0x40;
    static constexpr u8 flip_y = 0x80;

    u8 y = 0xFF;  // Drawing starts on line y + 1, so 239 and above hide the sprite.
    u8 tile = 0;
    u8 flags = 0;
    u8 x = 0;
};

// The bank number that selects Scene::pattern_ram. So does any bank that the cartridge lacks.
inline constexpr u8 ram_bank = 0xFF;

// A band gives its own scroll and banks to the lines from `top` to the next band's top, as an NES
// game would in a mid-frame interrupt.
struct Band {
    u8 top = screen_height;  // Bands past the bottom are unused. The first always starts at 0.
    // This is the point of the background that would be at the top left corner of the screen, not
    // of the band. So line y of the screen shows line y + scroll_y of the background, in any band.
    u16 scroll_x = 0;
    u16 scroll_y = 0;
    std::array<u8, 2> banks{0, ram_bank};  // The bank in each pattern table.
};

struct FarTile {
    u16 pattern = 0;
    u16 palette = 0;
};

// A far plane is a parallax layer behind the background. It wraps sideways, has its own palettes,
// and shows wherever the backdrop would.
struct FarPlane {
    View<FarTile> tiles;  // Row by row. A plane with none is off.
    View<Pattern> patterns;
    Palettes palettes{};
    int columns = 0;
    int top = 0;
    int scroll_x = 0;
};

struct Scene {
    View<PatternBank> banks;
    PatternBank pattern_ram{};
    std::array<Nametable, 2> nametables{};
    std::array<Sprite, 64> sprites{};
    std::array<Band, 8> bands{};
    std::array<FarPlane, 3> far_planes{};  // Farthest first.

    Colour backdrop = black;
    Palettes background_palettes{};
    Palettes sprite_palettes{};

    Arrangement arrangement = Arrangement::side_by_side;
    u8 background_table = 0;
    u8 sprite_table = 1;  // Tall sprites take their table from bit 0 of the tile instead.
    bool tall_sprites = false;
    bool hide_left_background = false;
    bool hide_left_sprites = false;
    std::array<Nametable, 2> lower_nametables{};

    // Returns the nametable that is so many screens across and down the background, which repeats.
    const Nametable& nametable_at(usize across, usize down) const {
        if (arrangement == Arrangement::stacked) return nametables[down % 2];
        const bool lower = arrangement == Arrangement::four_screen && down % 2 != 0;
        return (lower ? lower_nametables : nametables)[across % 2];
    }

    const PatternBank& pattern_table(const Band& band, int table) const {
        const u8 bank = band.banks[table & 1];
        return bank != ram_bank && bank < banks.size() ? banks[bank] : pattern_ram;
    }

    // Returns the band's first line, and the one after its last. They are equal if it is unused.
    std::pair<int, int> lines_of(usize band) const {
        const auto top_of = [&](usize number) {
            return number < bands.size() ? std::min<int>(bands[number].top, screen_height)
                                         : screen_height;
        };
        int top = 0;
        for (usize number = 1; number <= band; ++number) top = std::max(top, top_of(number));
        return {top, std::max(top, top_of(band + 1))};
    }

    int sprite_height() const { return tall_sprites ? 2 * pattern_size : pattern_size; }

    // Returns the pattern that holds that row of the sprite, before any flip.
    const Pattern& sprite_pattern(const Band& band, Sprite sprite, int row) const {
        if (!tall_sprites) return pattern_table(band, sprite_table)[sprite.tile];
        return pattern_table(band, sprite.tile)[(sprite.tile & ~1) + row / pattern_size];
    }
};

}  // namespace sixty
