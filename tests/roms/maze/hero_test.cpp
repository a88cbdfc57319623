#include <gtest/gtest.h>

#include "sixty/tests/roms/maze/trial.hpp"

namespace sixty::maze {
namespace {

Trial alone_at(GridCell cell, Heading heading, u16 level = 1) {
    Trial trial(level);
    trial.bench_ghosts();
    trial.clear_dots();
    trial.place_hero(cell, heading);
    return trial;
}

TEST(MazeHero, StartsAlongHisLaneAndKeepsGoingUntilAWall) {
    Trial trial;
    trial.bench_ghosts();
    trial.wait(1);
    EXPECT_EQ(std::pair(int{trial.hero().x}, int{trial.hero().y}), std::pair(126, 124));
    trial.wait(200);
    EXPECT_EQ(trial.hero().x, 11);
}

TEST(MazeHero, HasEachLevelsSpeedInSubpixels) {
    for (const auto& [level, normal, frightening] : std::vector<std::tuple<u16, int, int>>{
             {1, 80, 90}, {2, 90, 95}, {4, 90, 95}, {5, 100, 100}, {20, 100, 100}, {21, 90, 90}}) {
        for (const bool fright : {false, true}) {
            Trial trial = alone_at({1, 3}, Heading::right, level);
            trial.round().fright_frames = fright ? 999 : 0;
            trial.wait(100);
            EXPECT_EQ((trial.hero().x - 11) * 256 + trial.hero().subpixels,
                      100 * 16 * (fright ? frightening : normal) / 5)
                << level;
        }
    }
}

TEST(MazeHero, RemembersAOneFramePressUntilTheFirstPlaceToTurn) {
    for (const Pad otherwise : {Pad{}, press_right}) {
        Trial trial = alone_at({2, 6}, Heading::right);
        trial.hold(otherwise, 2);
        trial.hold(otherwise | press_up);
        trial.hold(otherwise, 42);
        EXPECT_EQ(trial.hero().heading, Heading::up);
        EXPECT_EQ(trial.hero().x, 51);
    }
}

TEST(MazeHero, ReversesAtOnce) {
    Trial trial = alone_at({3, 6}, Heading::right);
    trial.wait(2);
    trial.hold(press_left);
    EXPECT_EQ(trial.hero().x, 28);
}

TEST(MazeHero, CutsACornerFromThreePixelsEarlyToFourLateDiagonally) {
    for (int offset = -4; offset <= 5; ++offset) {
        Trial trial = alone_at({6, 6}, Heading::right);
        trial.hero().x = static_cast<i16>(51 + offset);
        trial.hold(press_down);
        const bool in_cell = offset >= -3 && offset <= 4;
        ASSERT_EQ(trial.hero().y, in_cell ? 53 : 52) << offset;
        if (!in_cell) continue;
        EXPECT_EQ(trial.hero().x, 51 + offset - sign(offset));
        trial.wait(3);
        EXPECT_EQ(trial.hero().x, 51);
    }
}

TEST(MazeHero, StallsOneFrameForADotAndThreeForAPowerDot) {
    for (const auto& [tile, stall, points] :
         {std::tuple{Tile::dot, 1, 10U}, {Tile::power, 3, 50U}}) {
        Trial trial = alone_at({3, 3}, Heading::right);
        trial.feed(tile);
        const int x = trial.hero().x;
        EXPECT_EQ(trial.wait_until([&] { return trial.hero().x != x; }), stall + 1);
        EXPECT_EQ(trial.memory().score, points);
        EXPECT_EQ(trial.memory().map[number_of({3, 3})], Tile::empty);
    }
}

TEST(MazeHero, ATunnelCarriesHimToItsPartnerAtFullSpeedWithHisHeadingKept) {
    Trial trial = alone_at({1, 11}, Heading::left);
    trial.wait(11);
    EXPECT_EQ(trial.hero().x, 0);
    trial.wait(1);
    EXPECT_EQ(std::tuple(int{trial.hero().x}, int{trial.hero().y}, trial.hero().heading),
              std::tuple(255, 92, Heading::left));
    trial.hold(press_right);
    EXPECT_EQ(trial.hero().x, 0);
}

TEST(MazeHero, CannotPassThePensDoor) {
    Trial trial = alone_at({13, 8}, Heading::right);
    trial.hold(press_down, 50);
    EXPECT_EQ(trial.hero().y, 68);
}

TEST(MazeHero, IsNeverStuckFromAnyPixelAtAnySpeed) {
    Trial trial;
    const Layout& layout = trial.world().layout;
    for (const GridCell cell : {GridCell{6, 6}, {1, 3}, {3, 3}, {0, 11}}) {
        for (int start = 0; start < 64 * 4; ++start) {
            for (const int speed : {7, 256, 333, 1023}) {
                GridMover mover{static_cast<i16>(cell.column * 8 + start % 8),
                                static_cast<i16>(cell.row * 8 + start / 8 % 8), 0,
                                headings[start / 64]};
                for (int steps = 0; steps < 12;) {
                    for (int due = mover.earn_steps(speed); due > 0; --due, ++steps)
                        mover.step(layout);
                }
                ASSERT_NE(trial.memory().map[number_of(mover.cell())], Tile::wall);
                ASSERT_TRUE(is_horizontal(mover.heading) ? mover.y % 8 == 4 : mover.x % 8 == 3);
            }
        }
    }
}

}  // namespace
}  // namespace sixty::maze
