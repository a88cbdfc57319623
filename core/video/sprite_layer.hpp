// The sprites of one band. Lowest number first, each takes its place on its lines and claims its
// opaque pixels, even if it then hides behind the background: that is how a hidden sprite masks
// later ones. No two share a pixel after that, so they can be painted in any order.
#pragma once

#include "sixty/core/base/block.hpp"
#include "sixty/core/video/strip.hpp"

namespace sixty {

class SpriteLayer {
public:
    SpriteLayer(const Scene& scene, SpriteLimit limit);

    // For the lines from `top` up to `bottom`, in place of the last band's.
    void gather(const Band& band, int top, int bottom);
    void paint(Picture& picture, bool behind) const;

private:
    // What shows of one pattern.
    struct Piece {
        Planes planes;
        u8 x;
        u8 flags;
        u8 line;
        u8 first_row;
        u8 rows;
    };
    // A byte for each line, so that a word holds a pattern's eight.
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
