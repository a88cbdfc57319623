#include "sixty/core/kit/overlay.hpp"

namespace sixty {
namespace {

// SpriteList gives each sprite patterns of its own, so the rows under the box can be erased.
void erase_sprites_between(Scene& scene, int top, int bottom) {
    if (!scene.tall_sprites) return;
    for (const Sprite sprite : scene.sprites) {
        if (sprite.y + 1 >= bottom || sprite.tile % 2 == 0) continue;
        const int end = std::min(bottom - sprite.y - 1, 2 * pattern_size);
        for (int line = std::max(top - sprite.y - 1, 0); line < end; ++line) {
            const int row =
                (sprite.flags & Sprite::flip_y) != 0 ? 2 * pattern_size - 1 - line : line;
            Pattern& pattern = scene.pattern_ram[sprite.tile - 1 + row / pattern_size];
            pattern.low[row % pattern_size] = pattern.high[row % pattern_size] = 0;
        }
    }
}

}  // namespace

void cover_lines(Scene& scene, Band band, int bottom) {
    erase_sprites_between(scene, band.top, bottom);
    auto bands = decltype(scene.bands){};
    usize count = 0;
    const auto add = [&](Band added, int first, int end) {
        added.top = static_cast<u8>(first);
        if (first < end && count < bands.size()) bands[count++] = added;
    };
    const auto keep_old_between = [&](int first, int end) {
        for (usize old = 0; old < scene.bands.size(); ++old) {
            const auto [old_first, old_end] = scene.lines_of(old);
            add(scene.bands[old], std::max(old_first, first), std::min(old_end, end));
            if (old_end >= end) break;
        }
    };
    keep_old_between(0, band.top);
    add(band, band.top, bottom);
    keep_old_between(bottom, screen_height);
    scene.bands = bands;
}

int detail::luma_of(Colour colour) {
    const u32 rgb = colour_rgb[colour % colour_count];
    return static_cast<int>((3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xFF) + (rgb & 0xFF)) / 10);
}

}  // namespace sixty
