#include "sixty/tools/lab/model/ghost.hpp"

namespace sixty::lab {

HeroLocation Ghost::location(usize frame) {
    run_.play_to(frame);
    return run_.trail()[std::min(frame, run_.frames())];
}

// The scene is rendered with and without its sprites, and the pixels that differ are kept.
Image Ghost::picture(usize frame) {
    const Ram ram = run_.ram_at(frame);
    Scene scene;
    run_.game().draw(ram, scene);
    Picture whole;
    render(scene, whole);
    scene.sprites = {};
    Picture background;
    render(scene, background);

    const HeroLocation hero = location(frame);
    const Box screen{0, 0, screen_width, screen_height};
    Image image(picture_size, picture_size);
    for (int down = 0; down < picture_size; ++down) {
        for (int across = 0; across < picture_size; ++across) {
            const int x = hero.x - hero.camera_x + across - picture_size / 2;
            const int y = hero.y - hero.camera_y + down - picture_size / 2;
            if (screen.contains(x, y) && whole[y][x] != background[y][x])
                image.at(across, down) = Rgba::opaque(colour_rgb[whole[y][x]]);
        }
    }
    return image;
}

std::optional<i64> Ghost::lag_behind(const HeroLocation& hero, usize frame) {
    // Two runs seldom jump at the same places, so a difference in height counts for little.
    constexpr int height_discount = 16;
    constexpr i64 farthest = i64{8} * height_discount;
    run_.play_to(run_.frames());
    std::optional<i64> lag;
    std::pair<i64, i64> nearest{farthest, 0};
    for (usize passed = 0; passed < run_.trail().size(); ++passed) {
        const HeroLocation& ghost = run_.trail()[passed];
        const i64 later = static_cast<i64>(passed) - static_cast<i64>(frame);
        const std::pair<i64, i64> apart{
            height_discount * std::abs(i64{ghost.x} - hero.x) + std::abs(i64{ghost.y} - hero.y),
            std::abs(later)};
        if (ghost.level != hero.level || ghost.dying || apart >= nearest) continue;
        nearest = apart;
        lag = later;
    }
    return lag;
}

}  // namespace sixty::lab
