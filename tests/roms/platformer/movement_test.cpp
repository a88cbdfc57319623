// Speeds are compared in 1/4096 px a frame, with the 1985 game's own figures.
#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

constexpr int walk_cap = 384 * 16;
constexpr int run_cap = 640 * 16;

class Movement : public testing::Test, public Trial {
protected:
    Movement() : Trial({.rows = {"  H"}, .columns = 200}) {}

    int speed() { return hero().runner.speed.raw(); }

    // How the speed changes over one frame.
    int change(Pad pad) {
        const int before = speed();
        hold(pad);
        return speed() - before;
    }
};

TEST_F(Movement, WalkingAcceleratesToItsCapAndMovesByWholeSixteenths) {
    Fixed expected = hero().body.x;
    for (int frame = 1; frame <= 60; ++frame) {
        hold(right);
        ASSERT_EQ(speed(), std::min(152 * frame, walk_cap));
        expected += subpixels(std::max(speed() / 256, 1) * 16);
        ASSERT_EQ(hero().body.x, expected);
    }
}

TEST_F(Movement, RunningAcceleratesToItsCap) {
    for (int frame = 1; frame <= 60; ++frame) {
        hold(right | b);
        ASSERT_EQ(speed(), std::min(228 * frame, run_cap));
    }
}

TEST_F(Movement, ARunOutlastsItsButtonByTenFramesAndThenSnapsToAWalk) {
    hold(right | b, 60);
    hold(right, 10);
    EXPECT_EQ(speed(), run_cap);
    hold(right);
    EXPECT_EQ(speed(), walk_cap);
}

TEST_F(Movement, LettingGoSlowsHarderFromARun) {
    hold(right, 60);
    EXPECT_EQ(change({}), -152);
    hold(right | b, 60);
    EXPECT_EQ(hold_until({}, [&] { return speed() == 0; }), (run_cap + 207) / 208);
}

TEST_F(Movement, ASkidSlowsHarderFromARunAndEndsUnder176) {
    hold(right, 60);
    EXPECT_EQ(change(left), -304);
    hold(right | b, 60);
    EXPECT_EQ(change(left), -416);
    EXPECT_EQ(hero().pose, Pose::skid);
    EXPECT_EQ(hero().runner.facing, -1);
    EXPECT_EQ(1 + hold_until(left, [&] { return speed() == 0; }), (run_cap - 176 * 16) / 416 + 1);
    EXPECT_EQ(change(left), -152);
}

TEST_F(Movement, TheAirHasNoDragAndIgnoresTheRunButton) {
    hold(right, 20);
    hold(right | a);
    EXPECT_EQ(change(a), 0);
    EXPECT_EQ(change(a | right | b), 152);
    hold(a | right | b, 30);
    EXPECT_EQ(speed(), walk_cap);
}

TEST_F(Movement, AFastJumpSteersLikeARun) {
    hold(right | b, 30);
    hold(right | b | a);
    EXPECT_EQ(change(a | right), 228);
    EXPECT_EQ(change(a | left), -228);
}

TEST_F(Movement, FacingIsFrozenInTheAirAndGoingBackwardsSteersTwiceAsHard) {
    hold(a);
    EXPECT_EQ(change(a | left), -152);
    EXPECT_EQ(change(a | left), -304);
    EXPECT_EQ(hero().runner.facing, 1);
    hold_until(left, [&] { return hero().flight.grounded(); });
    EXPECT_EQ(hero().runner.facing, 1);
    hold(left);
    EXPECT_EQ(hero().runner.facing, -1);
}

TEST_F(Movement, OppositeDirectionsCancel) {
    EXPECT_EQ(change(left | right), 0);
}

TEST_F(Movement, IdleAndRunHaveSeparateEntryAndExitSpeeds) {
    // It enters at 64/256 and leaves under 32/256.
    EXPECT_EQ(hold_until(right, [&] { return hero().pose == Pose::run; }), 7);
    for (int frame = 0; frame < 40; ++frame) {
        hold(frame % 2 == 0 ? Pad{} : right);
        ASSERT_EQ(hero().pose, Pose::run);
    }
    EXPECT_EQ(hold_until({}, [&] { return hero().pose == Pose::idle; }), 4);
}

TEST_F(Movement, TheRunShowsThreePictures) {
    hold(right, 60);
    std::set<u64> pictures;
    for (int frame = 0; frame < 60; ++frame) {
        hold(right);
        const Scene drawn = scene();
        pictures.insert(hash_bytes(std::as_bytes(std::span(drawn.pattern_ram))));
    }
    EXPECT_EQ(pictures.size(), 3U);
}

TEST(Walls, StopSidewaysSpeedWhileTheJumpSlidesAlongThem) {
    Trial trial({.rows = {"     #", "     #", "     #", "     #", "     #", "  H  #"}});
    trial.hold(right | b, 60);
    for (int frame = 0; frame < 30; ++frame) {
        trial.hold(right | b);
        ASSERT_EQ(trial.hero().body.x, pixels(75));
        ASSERT_EQ(trial.hero().runner.pace(), 0);
        ASSERT_EQ(trial.hero().pose, Pose::idle);
    }
    trial.hold(right | a, 37);
    EXPECT_EQ(trial.height(), 62);
    EXPECT_EQ(trial.x(), 75);
}

TEST(Camera, HoldsTheHeroStillOnScreenAtAnySteadySpeed) {
    for (const char* cap : {"0.3125", "0.9375", "1.5", "2.5625", "7"}) {
        Trial trial({.rows = {"  H"}, .columns = 400, .tuning = {{"walk_cap", cap}}});
        int last = 0;
        for (int frame = 0; frame < 600; ++frame) {
            trial.hold(right);
            const int on_screen = trial.x() - trial.state().camera_x;
            ASSERT_GE(on_screen, last) << cap;
            if (last >= 112) {
                ASSERT_EQ(on_screen, last) << cap;
            }
            last = on_screen;
        }
        EXPECT_GE(last, 112);
    }
}

TEST(Collision, NoInputLeavesTheHeroInsideASolidTile) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        Plan plan{.rows = std::vector<std::string>(12, std::string(64, ' ')),
                  .tuning = {{"run_cap", "7"}}};
        for (std::string& row : plan.rows) {
            for (char& cell : row) cell = random() % 7 == 0 ? '#' : ' ';
        }
        plan.rows.back()[20] = 'H';
        Trial trial(plan);
        const LevelMap map = trial.game().rules().map(trial.game().rules().level(0));
        test::Masher masher(seed);
        for (int frame = 0; frame < 10000; ++frame) {
            trial.hold(masher.next().pads[0]);
            for (const int x : {trial.x() - 5, trial.x() + 4}) {
                for (const int y : {ground - trial.height() - 14, ground - trial.height() - 1}) {
                    ASSERT_EQ(map.kind(floor_div(x, 16), floor_div(y, 16)), 0)
                        << seed << " " << frame;
                }
            }
        }
    }
}

}  // namespace
}  // namespace sixty::platformer
