#include <random>

#include <gtest/gtest.h>

#include "plain_picture_chip.hpp"
#include "sixty/core/video/pixel_changes.hpp"
#include "sixty/core/video/tile_cache.hpp"
#include "wild_scene.hpp"

namespace sixty::reference {
namespace {

TEST(PictureChip, AgreesWithNestopiaOnEveryPixelOf100RandomScenes) {
    for (unsigned seed = 1; seed <= 100; ++seed) {
        std::array<PatternBank, 2> banks{};
        const Scene scene = random_scene(seed, banks);
        Picture ours{};
        render(scene, ours, SpriteLimit::eight_a_line, pixel_paths[seed % pixel_paths.size()]);
        const Picture theirs = run_on_nestopia(upload(scene), 16).last_picture;
        for (int y = 0; y < screen_height; ++y)
            ASSERT_EQ(ours[y], theirs[y]) << "seed " << seed << ", line " << y;
    }
}

TEST(PictureChip, EachPathAgreesWithThePlainChipWithAndWithoutACache) {
    for (unsigned seed = 1; seed <= 100; ++seed) {
        const WildScene wild(seed);
        const auto limit = seed % 4 == 0 ? SpriteLimit::none : SpriteLimit::eight_a_line;
        const Picture expected = plain_picture(wild.scene, limit);
        const TileCache none;
        const TileCache all(wild.banks, wild.scene.far_planes);
        for (const PixelPath path : pixel_paths) {
            for (const TileCache* const cache : {&none, &all}) {
                Picture picture{};
                render(wild.scene, *cache, picture, limit, path);
                ASSERT_TRUE(picture == expected) << "seed " << seed << ", path " << index_of(path)
                                                 << ", cached " << (cache == &all);
            }
        }
    }
}

TEST(PictureChip, EachPathConvertsAPictureOrItsChangesAndKeepsToThePitch) {
    constexpr usize pitch = screen_width + 3;
    constexpr u32 untouched = 0x12345678;
    std::mt19937 random(1);
    PixelTable table{};
    for (u32& pixel : table) pixel = static_cast<u32>(random()) >> 8 | 0xC5000000;
    Picture picture{};
    std::vector<u32> expected(pitch * screen_height, untouched);
    for (usize y = 0; y < screen_height; ++y) {
        for (usize x = 0; x < screen_width; ++x) {
            picture[y][x] = random() % colour_count;
            expected[y * pitch + x] = table[picture[y][x]];
        }
    }
    for (const PixelPath path : pixel_paths) {
        std::vector<u32> pixels(expected.size(), untouched);
        to_pixels(picture, table, pixels.data(), pitch, path);
        EXPECT_TRUE(pixels == expected) << "path " << index_of(path);

        Picture before = picture;
        for (usize y = 0; y < screen_height; ++y) before[y][y * 37 % screen_width] ^= 1;
        before.back().back() ^= 2;
        to_pixels(before, table, pixels.data(), pitch, path);
        update_pixels(before, picture, table, pixels.data(), pitch, path);
        EXPECT_TRUE(pixels == expected) << "over another picture, on path " << index_of(path);
    }
}

}  // namespace
}  // namespace sixty::reference
