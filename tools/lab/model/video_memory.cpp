#include "sixty/tools/lab/model/video_memory.hpp"

namespace sixty::lab {
namespace {

constexpr int across = 16;

void draw_pattern(Image& image, int left, int top, const Scene& scene, const Pattern& pattern,
                  int palette) {
    const Palettes& colours = palette < 4 ? scene.background_palettes : scene.sprite_palettes;
    for (int y = 0; y < pattern_size; ++y) {
        for (int x = 0; x < pattern_size; ++x) {
            const int pixel = pattern.pixel(x, y);
            const Colour colour = pixel == 0 ? scene.backdrop : colours[palette % 4 * 4 + pixel];
            image.at(left + x, top + y) = Rgba::opaque(colour_rgb[colour % colour_count]);
        }
    }
}

}  // namespace

Image draw_patterns(const Scene& scene, const PatternBank& bank, int palette) {
    Image image(across * pattern_size, across * pattern_size);
    for (int number = 0; number < std::ssize(bank); ++number)
        draw_pattern(image, number % across * pattern_size, number / across * pattern_size, scene,
                     bank[number], palette);
    return image;
}

Image draw_nametables(const Scene& scene, const Band& band) {
    const bool stacked = scene.arrangement == Arrangement::stacked;
    const PatternBank& patterns = scene.pattern_table(band, scene.background_table);
    Image image(screen_width * (stacked ? 1 : 2),
                screen_height * (stacked || scene.arrangement == Arrangement::four_screen ? 2 : 1));
    for (int y = 0; y < image.height; y += pattern_size) {
        for (int x = 0; x < image.width; x += pattern_size) {
            const Nametable& nametable = scene.nametable_at(x / screen_width, y / screen_height);
            const int column = x % screen_width / pattern_size;
            const int row = y % screen_height / pattern_size;
            draw_pattern(image, x, y, scene, patterns[nametable.tiles[row][column]],
                         nametable.palette(column, row));
        }
    }
    return image;
}

Image draw_sprites(const Scene& scene) {
    const int count = static_cast<int>(scene.sprites.size());
    Image image(across * pattern_size, count / across * 2 * pattern_size);
    for (int number = 0; number < count; ++number) {
        const Sprite sprite = scene.sprites[number];
        const int top = sprite.y + 1;
        if (top >= screen_height) continue;
        usize band = 0;
        while (scene.lines_of(band).second <= top) ++band;
        for (int y = 0; y < scene.sprite_height(); y += pattern_size) {
            draw_pattern(image, number % across * pattern_size,
                         number / across * 2 * pattern_size + y, scene,
                         scene.sprite_pattern(scene.bands[band], sprite, y),
                         4 + (sprite.flags & Sprite::palette_bits));
        }
    }
    return image;
}

std::array<int, screen_height> count_sprites_by_line(const Scene& scene) {
    std::array<int, screen_height> counts{};
    for (const Sprite sprite : scene.sprites) {
        for (int y = sprite.y + 1;
             y < std::min(sprite.y + 1 + scene.sprite_height(), screen_height); ++y)
            ++counts[y];
    }
    return counts;
}

usize main_band(const Scene& scene) {
    const auto height = [&](usize band) {
        return scene.lines_of(band).second - scene.lines_of(band).first;
    };
    usize tallest = 0;
    for (usize band = 1; band < scene.bands.size(); ++band) {
        if (height(band) > height(tallest)) tallest = band;
    }
    return tallest;
}

}  // namespace sixty::lab
