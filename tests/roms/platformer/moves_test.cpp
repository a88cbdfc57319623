// Crouching, wall moves and the air dash.
#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

// The wall's face is at x = 80, so the hero touches it from x = 75.
Trial beside_wall(const std::string& settings = "wall_jump = true") {
    Plan plan{.rows = std::vector<std::string>(13, "     #"), .settings = settings};
    plan.rows[1] = "    H#";
    Trial trial(plan);
    trial.place(75, 170);
    return trial;
}

TEST(WallSlide, CapsTheFallFrom85To683Over72Frames) {
    Trial trial = beside_wall();
    trial.wait(5);
    for (int frame = 0; frame <= 80; ++frame) {
        const Fixed before = trial.hero().body.y;
        trial.hold(right);
        ASSERT_EQ((trial.hero().body.y - before).raw(), 85 + (683 - 85) * std::min(frame, 72) / 72)
            << frame;
        ASSERT_EQ(trial.hero().pose, Pose::slide);
    }
}

TEST(WallJump, ReachesThreePixelsAndLocksSteeringForTenFrames) {
    for (const int gap : {0, 3, 4}) {
        Trial trial = beside_wall();
        trial.place(75 - gap, 100);
        trial.wait(10);
        trial.hold(a);
        ASSERT_EQ(trial.hero().flight.going_up(), gap <= 3);
        if (gap > 3) continue;
        EXPECT_EQ(trial.hero().runner.facing, -1);
        trial.hold(a | right, 10);
        EXPECT_EQ(trial.hero().runner.speed.raw(), -555 * 16);
        trial.hold(a | right);
        EXPECT_GT(trial.hero().runner.speed.raw(), -555 * 16);
    }
}

TEST(WallJump, IsNotSwallowedByLedgeForgiveness) {
    // She steps off a ledge straight at a wall, one cell away.
    Trial trial({.rows = {"     #", "  H  #"}, .floor = "#### #", .settings = "wall_jump = true"});
    trial.hold_until(right, [&] { return !trial.hero().flight.grounded(); });
    trial.hold(right, 2);
    ASSERT_GT(trial.hero().jump_assist.ledge, 1);
    trial.hold(right | a);
    EXPECT_EQ(trial.hero().runner.speed.raw(), -555 * 16);
}

TEST(WallJump, DoesNotSwallowLedgeForgivenessEither) {
    Trial trial({.rows = {"  H"}, .floor = "####      ", .settings = "wall_jump = true"});
    trial.hold_until(right, [&] { return !trial.hero().flight.grounded(); });
    trial.wait(2);
    trial.place(69, -2);
    trial.hold(right | a);
    EXPECT_TRUE(trial.hero().flight.going_up());
    EXPECT_EQ(trial.hero().wall.lock_frames, 0);
}

TEST(WallMovesAndDash, AreOffUnlessTheLevelHasThem) {
    Trial trial = beside_wall("");
    trial.hold(right, 20);
    EXPECT_EQ(trial.hero().flight.speed.raw(), 1024);
    trial.hold(right | a | b);
    EXPECT_EQ(trial.hero().flight.speed.raw(), 1024);
}

TEST(AirDash, FreezesThreeFramesThenFliesLevelFor13AndLeavesHerRunning) {
    Trial trial({.rows = {"        H"}, .settings = "air_dash = true"});
    trial.hold(a, 20);
    const Body from = trial.hero().body;
    for (int frame = 1; frame <= 16; ++frame) {
        trial.hold(left | b);
        ASSERT_EQ(trial.hero().body.x, from.x - pixels(4 * std::max(frame - 3, 0)));
        ASSERT_EQ(trial.hero().body.y, from.y);
    }
    trial.wait(1);
    EXPECT_EQ(trial.hero().runner.speed.raw(), -683 * 16);
    EXPECT_EQ(trial.hero().body.y, from.y + subpixels(69));
}

TEST(AirDash, ComesBackWithALandingButOnlyAfterTwelveFrames) {
    const Game game = make_game({.rows = {"  H"}, .settings = "air_dash = true"});
    for (const int pause : {11, 12}) {
        Trial trial(game);
        trial.hold(a);
        trial.hold(b, 16);
        trial.wait(pause - 2);
        trial.hold(a, 2);
        trial.hold(a | b);
        EXPECT_EQ(trial.hero().pose == Pose::dash, pause == 12);
    }
    Trial trial(game);
    trial.place(40, 180);
    trial.wait(1);
    trial.hold(b, 40);
    trial.wait(1);
    trial.hold(b);
    EXPECT_EQ(trial.hero().pose, Pose::fall) << "no second dash in one flight";
}

TEST(Crouch, ABigHeroSlidesUnderALowCeilingAndCanCrawlOut) {
    const Plan plan{.rows = {"          ########", "  H"}};
    Trial evaluation(plan);
    evaluation.memory().power = Power::big;
    Trial trial = evaluation;
    evaluation.hold(right | b, 120);
    EXPECT_EQ(evaluation.x(), 155);

    trial.hold(down | right, 20);
    EXPECT_EQ(trial.x(), 40) << "she cannot steer while she crouches by choice";
    trial.hold_until(right | b, [&] { return trial.x() > 140; });
    trial.hold(down, 80);
    trial.wait(5);
    EXPECT_EQ(trial.hero().pose, Pose::crouch);
    trial.hold_until(right, [&] { return trial.hero().crouching == 0; });
    EXPECT_NEAR(trial.x(), 294, 2);
    EXPECT_EQ(trial.height(), 0);
}

}  // namespace
}  // namespace sixty::platformer
