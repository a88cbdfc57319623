#include "sixty/core/kit/tile_ring.hpp"

#include <gtest/gtest.h>

namespace sixty {
namespace {

TileRing::Column numbered(int column) {
    TileRing::Column cells{};
    cells.fill(static_cast<u8>(column));
    return cells;
}

TEST(TileRing, HoldsEightColumnsEitherSideOfTheScreenAsTheCameraMoves) {
    TileRing ring;
    ring.fill(0, numbered);
    for (const int camera_column : {9, 10, 40, 39, 200, 12}) {
        ring.follow(camera_column * 16 + 5, numbered);
        for (int column = 0; column < 250; ++column) {
            const bool near = column >= camera_column - 8 && column < camera_column + 24;
            ASSERT_EQ(ring.kind(column, 14), near ? column : 0);
        }
    }
}

TEST(TileRing, KeepsAChangeWhileItsColumnStays) {
    TileRing ring;
    ring.fill(0, numbered);
    ring.set_kind(20, 3, 99);
    ring.follow(28 * 16, numbered);
    EXPECT_EQ(ring.kind(20, 3), 99);
    ring.follow(29 * 16, numbered);
    ring.follow(28 * 16, numbered);
    EXPECT_EQ(ring.kind(20, 3), 20);
}

}  // namespace
}  // namespace sixty
