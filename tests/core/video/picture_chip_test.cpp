// What the chip does beyond the NES. random_scenes_test.cpp covers the rest.
#include "sixty/core/video/picture_chip.hpp"

#include <gtest/gtest.h>

namespace sixty {
namespace {

constexpr Colour sky = 0x21;

Pattern filled(int value) {
    Pattern pattern;
    for (int index = 0; index < 64; ++index) pattern.paint(index % 8, index / 8, value);
    return pattern;
}

class BeyondTheNes : public testing::Test {
protected:
    BeyondTheNes() {
        scene.backdrop = sky;
        scene.pattern_ram[1] = filled(1);
        scene.background_palettes[1] = 0x16;
        scene.sprite_palettes[1] = 0x2A;
    }

    Picture picture(SpriteLimit limit = SpriteLimit::eight_a_line) const {
        Picture result{};
        render(scene, result, limit);
        return result;
    }

    // Three columns wide and one row tall, with only the first column opaque.
    FarPlane plane(Colour colour, int scroll_x) const {
        return {tiles, patterns, {0, colour}, 3, 16, scroll_x};
    }

    Scene scene;
    std::array<FarTile, 3> tiles{{{1, 0}, {0, 0}, {0, 0}}};
    std::array<Pattern, 2> patterns{Pattern{}, filled(1)};
};

TEST_F(BeyondTheNes, EachOfEightBandsHasItsOwnScroll) {
    for (auto& row : scene.nametables[0].tiles) row[10] = 1;
    for (int band = 0; band < 8; ++band)
        scene.bands[band] = {static_cast<u8>(band * 30), static_cast<u16>(band * 3)};
    const Picture shown = picture();
    for (int y = 0; y < screen_height; ++y) {
        EXPECT_EQ(std::ranges::find(shown[y], 0x16) - shown[y].begin(), 80 - y / 30 * 3) << y;
    }
}

TEST_F(BeyondTheNes, ABandSwitchesBanks) {
    std::array<PatternBank, 2> banks{};
    banks[1][0] = filled(1);
    scene.banks = banks;
    scene.bands[1] = {.top = 100, .banks = {1, 1}};
    EXPECT_EQ(picture()[99][0], sky);
    EXPECT_EQ(picture()[100][0], 0x16);
}

TEST_F(BeyondTheNes, AFarPlaneWrapsBothWaysAndKeepsToItsLines) {
    for (const int scroll : {0, 5, -5, 23, 24, -1'000'003, 2'000'000'000}) {
        scene.far_planes[0] = plane(0x01, scroll);
        const Picture shown = picture();
        for (int x = 0; x < screen_width; ++x) {
            const Colour expected = ((x + scroll) % 24 + 24) % 24 < 8 ? 0x01 : sky;
            ASSERT_EQ((std::array{shown[15][x], shown[16][x], shown[23][x], shown[24][x]}),
                      (std::array{sky, expected, expected, sky}))
                << scroll << " " << x;
        }
    }
}

TEST_F(BeyondTheNes, FarPlanesShowOnlyWhereTheBackdropWould) {
    scene.far_planes = {plane(0x01, 0), plane(0x02, -4), {}};
    scene.nametables[0].tiles[2][3] = 1;
    scene.sprites[0] = {15, 1, Sprite::behind, 48};
    const PictureLine line = picture()[16];
    EXPECT_EQ(line[0], 0x01);
    EXPECT_EQ(line[4], 0x02) << "the nearer plane";
    EXPECT_EQ(line[24], 0x16) << "a tile";
    EXPECT_EQ(line[48], 0x2A) << "a sprite behind tiles is still in front of planes";
}

TEST_F(BeyondTheNes, TheSpriteLimitCanBeLifted) {
    for (int number = 0; number < 9; ++number)
        scene.sprites[number] = {49, 1, 0, static_cast<u8>(number * 8)};
    EXPECT_EQ(picture()[50][63], 0x2A);
    EXPECT_EQ(picture()[50][64], sky);
    EXPECT_EQ(picture(SpriteLimit::none)[50][64], 0x2A);
}

}  // namespace
}  // namespace sixty
