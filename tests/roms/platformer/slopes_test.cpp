// The hero is 10 px wide, and rests on the highest ground under her.
#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

// A steep hill from x = 64 to 160, and a gentle one from 192 to 352. Both are 32 px high.
const Plan hills = {.rows = {R"(     /##\     <(##)>)", R"(  H /####\  <(######)>)"}};

int height_of_hills(int x) {
    const int steep = std::min(x - 63, 160 - x);
    const int gentle = std::min(x - 190, 353 - x) / 2;
    return std::clamp(std::max(steep, gentle), 0, 32);
}

int highest_under(int x, int width) {
    return std::max(height_of_hills(x - width / 2), height_of_hills(x + width / 2 - 1));
}

TEST(Slopes, SheNeitherBouncesNorSnagsAtAnySpeedInEitherDirection) {
    for (const Pad pace : {Pad{}, b}) {
        Trial trial(hills);
        Trial flat({.rows = {"  H"}});
        for (const Pad way : {right, left}) {
            for (int frame = 0; frame < (pace == b ? 180 : 260); ++frame) {
                trial.hold(way | pace);
                flat.hold(way | pace);
                ASSERT_EQ(trial.x(), flat.x()) << frame;
                ASSERT_TRUE(trial.hero().flight.grounded()) << trial.x();
                ASSERT_EQ(trial.height(), highest_under(trial.x(), 10)) << trial.x();
            }
            EXPECT_EQ(trial.x() > 360, way == right);
        }
    }
}

TEST(Slopes, AFallLandsOnEveryPixelOfThemAndAJumpRises62) {
    Trial trial(hills);
    for (int x = 56; x < 240; ++x) {
        trial.place(x, 90);
        trial.hold_until({}, [&] { return trial.hero().flight.grounded(); });
        ASSERT_EQ(std::pair(trial.x(), trial.height()), std::pair(x, highest_under(x, 10)));
        trial.hold(a, 37);
        ASSERT_EQ(trial.height(), highest_under(x, 10) + 62) << x;
    }
}

TEST(Slopes, OneMetFromBelowIsACeilingAndDoesNotHoldHer) {
    for (const char* const slope : {"/", "\\", "<", "(", ")", ">"}) {
        for (const int x : {49, 56, 63}) {
            Trial trial({.rows = {std::string("   ") + slope, "", "H"}});
            trial.place(x);
            int highest = 0;
            for (int frame = 0; frame < 40; ++frame) {
                trial.hold(a);
                highest = std::max(highest, trial.height());
            }
            EXPECT_EQ(std::pair(highest, trial.height()), std::pair(32 - 14, 0)) << slope << x;
        }
    }
}

TEST(Slopes, TheTallSideIsAWallAndAFlippedTileSlopesTheOtherWay) {
    const test::Scratch folder;
    write_source(folder, {.rows = {"  H  /"}});
    folder.replace("level.tmx", ",14,", ",2147483662,");
    Trial trial(test::loader().open(folder.path()));
    EXPECT_EQ(trial.tile(5, 12), Tile::slope_down);
    trial.hold(right, 90);
    EXPECT_EQ(std::pair(trial.x(), trial.height()), std::pair(75, 0));
}

TEST(Slopes, EnemiesWalkOverThemAndAWaryOneSeesNoLedge) {
    for (const char* const species : {"walker", "wary", "sheller"}) {
        Plan plan = hills;
        plan.objects = object(species, 272, 160, {{"speed", 2}});
        Trial trial(plan);
        for (int frame = 0; frame < 110; ++frame) {
            trial.wait(1);
            const Enemy& enemy = trial.enemy();
            ASSERT_EQ(ground - enemy.y(), highest_under(enemy.x(), 14)) << species << enemy.x();
        }
        EXPECT_EQ(trial.enemy().x(), 280 - 220) << species;
    }
}

TEST(Slopes, SheIsDrawnWithHerFeetOnTheGroundUnderHerCentre) {
    Trial trial(hills);
    trial.wait(1);
    const int on_flat = trial.drawn_sprites().bottom;
    trial.place(80, highest_under(80, 10));
    EXPECT_EQ(trial.drawn_sprites().bottom, on_flat - height_of_hills(80));
}

}  // namespace
}  // namespace sixty::platformer
