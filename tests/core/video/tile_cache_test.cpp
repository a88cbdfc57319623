// random_scenes_test.cpp checks that the cache changes no pixel.
#include "sixty/core/video/tile_cache.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "sixty/core/video/picture_chip.hpp"
#include "wild_scene.hpp"

namespace sixty::reference {
namespace {

TEST(TileCache, KnowsOnlyTheArtThatItWasGiven) {
    const std::array<PatternBank, 3> banks{};
    const std::array<FarTile, 12> tiles{};
    const FarPlane plane{.tiles = tiles, .patterns = banks[0], .columns = 4};
    const TileCache cache({&banks[1], 1}, std::array{plane});
    EXPECT_EQ(cache.find(banks[0]), nullptr);
    EXPECT_NE(cache.find(banks[1]), nullptr);
    EXPECT_EQ(cache.find(banks[2]), nullptr);
    EXPECT_NE(cache.find({plane.tiles, plane.patterns, {1, 2}, 4, 5, 6}), nullptr);
    EXPECT_EQ(cache.find({plane.tiles, plane.patterns, {}, 3}), nullptr);
    EXPECT_EQ(cache.find({plane.tiles.first(8), plane.patterns, {}, 4}), nullptr);
    EXPECT_EQ(cache.find({plane.tiles, plane.patterns.first(8), {}, 4}), nullptr);
    EXPECT_EQ(cache.find({plane.tiles, banks[1], {}, 4}), nullptr);
}

TEST(TileCache, LeavesOutAPlaneThatIsTooLarge) {
    const PatternBank bank{};
    // Each row of one tile would grow to a whole screen's width.
    const std::vector<FarTile> tiles(100'000);
    const FarPlane tall{.tiles = tiles, .patterns = bank, .columns = 1};
    const FarPlane wide{.tiles = tiles, .patterns = bank, .columns = 5000};
    const TileCache cache({}, std::array{tall, wide});
    EXPECT_EQ(cache.find(tall), nullptr);
    EXPECT_NE(cache.find(wide), nullptr);
}

TEST(TileCache, ThreadsMayShowAPlaneForTheFirstTimeTogether) {
    for (unsigned seed = 1; seed <= 20; ++seed) {
        const WildScene wild(seed);
        const TileCache cache(wild.banks, wild.scene.far_planes);
        std::vector<Picture> pictures(3);
        {
            std::vector<std::jthread> threads;
            threads.reserve(pictures.size());
            for (Picture& picture : pictures)
                threads.emplace_back([&] { render(wild.scene, cache, picture); });
        }
        Picture expected{};
        render(wild.scene, expected);
        for (const Picture& picture : pictures) ASSERT_TRUE(picture == expected) << "seed " << seed;
    }
}

}  // namespace
}  // namespace sixty::reference
