// Resolves priority among the sprites of one band. In slot order, each sprite counts against the
// limit of its lines and claims its opaque pixels, even if it then hides behind the background:
// that is how a hidden sprite masks later ones. No two share a pixel after that, so they can be
// painted in any order.
#pragma once

#include "sixty/core/base/block.hpp"
#include "sixty/core/video/strip.hpp"

namespace sixty {

class SpriteLayer {
public:
    SpriteLayer(const Scene& scene, SpriteLimit limit);

    // Collects the sprites on the lines from `top` up to `bottom`, replacing the previous band's.
    void gather(const Band& band, int top, int bottom);
    void paint(Picture& picture, bool behind) const;

private:
    // A Piece is the visible part of one 8x8 pattern of a sprite.
    struct Piece {
        Planes planes;
        u8 x;
        u8 flags;
        u8 line;
        u8 first_row;
        u8 rows;
    };
    // A Column has a byte for each screen line, so one 64-bit word covers a pattern's eight rows.
    using Column = Block<screen_height + pattern_size>;

    u64 take_lines(int y, u64 lines);
    u64 claim(int x, int y, u64 opaque);
    void add(const Band& band, Sprite sprite, int row, int top, int bottom);

    const Scene* scene_;
    u8 most_on_a_line_;
    Column sprites_on_line_;
    std::array<Column, Strip::across> claimed_;
    std::array<Piece, 2 * std::tuple_size_v<decltype(Scene::sprites)>> pieces_;
    usize count_ = 0;
};

}  // namespace sixty
