#include "sixty/core/kit/tile_distances.hpp"

#include <gtest/gtest.h>

#include "sixty/core/kit/map_queries.hpp"

namespace sixty {
namespace {

TEST(TileDistances, GoRoundAWallAndFallWithEveryPixel) {
    enum class Kind : u8 { floor, wall };
    // Column by column: a wall with a gap at the bottom, and then one with none.
    constexpr std::array<u8, 15> cells = {0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0};
    const LevelMap map{5, 3, cells, {}, {}};
    Survey survey;
    TileDistances::add_goal(survey, map, map_terrain(map, Kind::wall), box_of_tile(0, 0));
    TileDistances::add_goal(survey, map, map_terrain(map, Kind::wall), box_of_tile(2, 0));
    for (int y = 8; y <= 40; ++y)
        EXPECT_EQ(TileDistances::distance(survey, map, 1, 8, y), 6U * 16 - (y - 8));
    EXPECT_EQ(TileDistances::distance(survey, map, 0, 8, 40), 32U);
    EXPECT_EQ(TileDistances::distance(survey, map, 0, 72, 8), TileDistances::unreachable);
    EXPECT_EQ(TileDistances::distance(survey, map, 2, 8, 8), TileDistances::unreachable);
}

}  // namespace
}  // namespace sixty
