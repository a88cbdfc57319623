#include <random>

#include <gtest/gtest.h>

#include "sixty/tools/reference/nes_scene.hpp"

namespace sixty::reference {
namespace {

TEST(PictureChip, AgreesWithNestopiaOnEveryPixelOf100RandomScenes) {
    for (unsigned seed = 1; seed <= 100; ++seed) {
        std::array<PatternBank, 2> banks{};
        const Scene scene = random_scene(seed, banks);
        Picture ours{};
        render(scene, ours, SpriteLimit::eight_a_line,
               seed % 2 == 0 ? PixelPath::fastest : PixelPath::portable);
        const Picture theirs = run_on_nestopia(upload(scene), 16).last_picture;
        for (int y = 0; y < screen_height; ++y)
            ASSERT_EQ(ours[y], theirs[y]) << "seed " << seed << ", line " << y;
    }
}

// With bands, far planes and values out of range, which the NES cannot judge.
Scene beyond_the_nes(Scene scene, std::mt19937& random, std::vector<FarTile>& tiles) {
    const auto byte = [&] { return static_cast<u8>(random()); };
    for (FarTile& tile : tiles) tile = {static_cast<u16>(random() % 300), byte()};
    for (FarPlane& plane : scene.far_planes) {
        plane = {std::span(tiles).subspan(byte()),
                 scene.banks[byte() % 2],
                 {},
                 byte() % 70,
                 byte() - 100,
                 static_cast<int>(random())};
        std::ranges::generate(plane.palettes, byte);
    }
    for (Band& band : scene.bands)
        band = {byte(),
                static_cast<u16>(random()),
                static_cast<u16>(random()),
                {static_cast<u8>(byte() % 3), static_cast<u8>(byte() % 3)}};
    if (byte() % 4 != 0) std::ranges::sort(scene.bands, {}, &Band::top);
    std::ranges::generate(scene.sprite_palettes, byte);
    return scene;
}

TEST(PictureChip, ItsPathsAgreeOnRandomScenes) {
    if (!has_faster_pixel_path()) GTEST_SKIP() << "this processor has only the portable path";
    for (unsigned seed = 1; seed <= 300; ++seed) {
        std::mt19937 random(seed);
        std::array<PatternBank, 2> banks{};
        std::vector<FarTile> tiles(1000);
        const Scene scene = beyond_the_nes(random_scene(seed, banks), random, tiles);
        // Blank tiles take a short cut.
        for (Pattern& pattern : banks[seed % 2]) {
            if (random() % 4 != 0) pattern = {};
        }
        Picture fastest{};
        Picture portable{};
        render(scene, fastest, SpriteLimit::none, PixelPath::fastest);
        render(scene, portable, SpriteLimit::none, PixelPath::portable);
        ASSERT_TRUE(fastest == portable) << "seed " << seed;
    }
}

TEST(PictureChip, EachLineIsAsIfItsBandFilledTheScreen) {
    for (unsigned seed = 1; seed <= 50; ++seed) {
        std::mt19937 random(seed);
        std::array<PatternBank, 2> banks{};
        std::vector<FarTile> tiles(1000);
        const Scene scene = beyond_the_nes(random_scene(seed, banks), random, tiles);
        Picture whole{};
        render(scene, whole);
        int y = 0;
        for (usize band = 0; band < scene.bands.size(); ++band) {
            Scene single = scene;
            single.bands = {scene.bands[band]};
            Picture part{};
            render(single, part);
            for (; y < screen_height && (band == 7 || y < scene.bands[band + 1].top); ++y)
                ASSERT_EQ(whole[y], part[y]) << "seed " << seed << ", line " << y;
        }
    }
}

}  // namespace
}  // namespace sixty::reference
