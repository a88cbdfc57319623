#include "sixty/core/kit/body.hpp"

#include <random>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace sixty {
namespace {

constexpr Size body_size{10, 14};

auto one_tile(int column, int row, Surface surface = Surface::solid) {
    return [=](int x, int y) { return x == column && y == row ? surface : Surface::open; };
}

Surface flat_floor(int /*column*/, int row) {
    return row >= 10 ? Surface::solid : Surface::open;
}

TEST(Body, StopsAtTheTileEdgeOnAllFourSidesAtAnySpeed) {
    const auto tile = one_tile(10, 10);  // From 160 to 176 on both axes.
    for (const int speed : {100, 1000, 20000}) {
        Body from_left{pixels(100), pixels(170)};
        Body from_right{pixels(230), pixels(170)};
        Body from_above{pixels(168), pixels(100)};
        Body from_below{pixels(168), pixels(230)};
        EXPECT_TRUE(move_across(from_left, body_size, pixels(speed), tile));
        EXPECT_TRUE(move_across(from_right, body_size, pixels(-speed), tile));
        EXPECT_TRUE(move_down(from_above, body_size, pixels(speed), tile));
        EXPECT_TRUE(move_down(from_below, body_size, pixels(-speed), tile));
        EXPECT_EQ(from_left.x, pixels(155));
        EXPECT_EQ(from_right.x, pixels(181));
        EXPECT_EQ(from_above.y, pixels(160));
        EXPECT_EQ(from_below.y, pixels(190));
    }
}

TEST(Body, CatchesOnNoSeamOfAFloorOrAWall) {
    const auto wall = [](int column, int) { return column >= 10 ? Surface::solid : Surface::open; };
    for (int speed = 1; speed < 5000; speed += 37) {
        Body walker{pixels(0), pixels(160)};
        Body slider{pixels(155), pixels(0)};
        for (int frame = 0; frame < 50; ++frame) {
            ASSERT_FALSE(move_across(walker, body_size, subpixels(speed), flat_floor));
            ASSERT_TRUE(stands_on_floor(walker, body_size, flat_floor));
            ASSERT_FALSE(move_down(slider, body_size, subpixels(speed), wall));
        }
    }
}

TEST(Body, StandsWhileOnePixelIsOverTheTile) {
    EXPECT_TRUE(stands_on_floor({pixels(180), pixels(160)}, body_size, one_tile(10, 10)));
    EXPECT_FALSE(stands_on_floor({pixels(181), pixels(160)}, body_size, one_tile(10, 10)));
    EXPECT_FALSE(stands_on_floor({pixels(170), pixels(159)}, body_size, one_tile(10, 10)));
}

TEST(Body, OneWaySurfacesStopOnlyTheirOwnDirection) {
    for (const Surface surface : {Surface::floor_only, Surface::ceiling_only}) {
        Body falling{pixels(168), pixels(100)};
        Body rising{pixels(168), pixels(230)};
        Body walking{pixels(100), pixels(170)};
        EXPECT_EQ(move_down(falling, body_size, pixels(130), one_tile(10, 10, surface)),
                  surface == Surface::floor_only);
        EXPECT_EQ(move_down(rising, body_size, pixels(-130), one_tile(10, 10, surface)),
                  surface == Surface::ceiling_only);
        EXPECT_FALSE(move_across(walking, body_size, pixels(130), one_tile(10, 10, surface)));
    }
}

TEST(Body, AnOverlapIsPushedBackToTheNearestEdge) {
    Body sunk{pixels(168), pixels(163)};
    Body wedged{pixels(157), pixels(175)};
    Body buried{pixels(0), pixels(400)};
    EXPECT_TRUE(push_out(sunk, body_size, one_tile(10, 10), 32));
    EXPECT_TRUE(push_out(wedged, body_size, one_tile(10, 10), 32));
    EXPECT_FALSE(push_out(buried, body_size, flat_floor, 32));
    EXPECT_EQ(sunk.y, pixels(160));
    EXPECT_EQ(wedged.x, pixels(155));
}

// Checks every pixel that a box covers, without the code under test.
bool covers_solid(const Box& box, const auto& terrain) {
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            if (terrain(floor_div(x, 16), floor_div(y, 16)) == Surface::solid) return true;
        }
    }
    return false;
}

RC_GTEST_PROP(Body, NeverEntersOrPassesThroughASolidTile, (unsigned seed)) {
    std::mt19937 random(seed);
    const Size shape{static_cast<int>(random() % 30 + 2), static_cast<int>(random() % 30 + 2)};
    const auto terrain = [&](int column, int row) {
        const bool starting_room = magnitude(column) <= 2 && magnitude(row) <= 2;
        const u32 noise = (column * 7349U + row * 19391U + seed) * 2654435761U >> 16;
        return !starting_room && noise % 5 == 0 ? Surface::solid : Surface::open;
    };
    Body body;
    for (int move = 0; move < 60; ++move) {
        const int limit = move % 3 == 0 ? 20000 : 700;
        const Fixed distance = subpixels(static_cast<int>(random() % (2 * limit + 1)) - limit);
        const Box before = body.box(shape);
        if (move % 2 == 0) {
            move_across(body, shape, distance, terrain);
        } else {
            move_down(body, shape, distance, terrain);
        }
        const Box after = body.box(shape);
        RC_ASSERT_FALSE(covers_solid(
            {std::min(before.left, after.left), std::min(before.top, after.top),
             std::max(before.right, after.right), std::max(before.bottom, after.bottom)},
            terrain));
    }
}

}  // namespace
}  // namespace sixty
