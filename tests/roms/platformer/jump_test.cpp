#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

// y = 62 - 0.045 (t - 37)^2, rounded down.
int curve(int frame) {
    return (62000 - 45 * (frame - 37) * (frame - 37)) / 1000;
}

// In 1/256 px: from `speed`, each frame adds 69, up to 1024, and then moves.
int fall_distance(int speed, int frames) {
    int distance = 0;
    for (int frame = 0; frame < frames; ++frame) distance += speed = std::min(speed + 69, 1024);
    return distance;
}

void expect_classic_arc(Trial& trial, Pad steering) {
    std::vector<int> drawn;
    for (int frame = 1; frame <= 60; ++frame) {
        trial.hold(steering | a);
        const int expected =
            frame <= 37 ? curve(frame) * 256 : std::max(62 * 256 - fall_distance(0, frame - 37), 0);
        ASSERT_EQ(trial.hero().body.y, pixels(ground) - subpixels(expected)) << "frame " << frame;
        ASSERT_EQ(trial.hero().flight.grounded(), frame == 60) << "frame " << frame;
        drawn.push_back(ground - trial.drawn_sprites().bottom);
        ASSERT_EQ(drawn.back(), (expected + 255) / 256) << "frame " << frame;
    }
    EXPECT_EQ(std::ranges::max(drawn), 62);
    EXPECT_EQ(std::ranges::find(drawn, 62) - drawn.begin() + 1, 37);
}

TEST(ClassicJump, FollowsTheEquationFromAStandInTheBundledLevel) {
    Trial trial(test::loader().open("platformer"));
    EXPECT_EQ(trial.drawn_sprites().bottom, ground);
    expect_classic_arc(trial, {});
}

TEST(ClassicJump, FollowsTheEquationAtAWalkAndAtARun) {
    for (const Pad steering : {right, right | b}) {
        Trial trial({.rows = {"  H"}});
        trial.hold(steering, 100);
        expect_classic_arc(trial, steering);
    }
}

TEST(ClassicJump, AReleaseCarriesOnFromTheCurvesSpeedUnderFallingGravity) {
    const Game game = make_game({.rows = {"  H"}});
    for (const int held : {1, 10, 30}) {
        Trial trial(game);
        trial.hold(a, held);
        const auto speed = static_cast<int>(std::lround(256 * 0.045 * (2 * (37 - held) + 1)));
        for (int frame = 1; !trial.hero().flight.grounded(); ++frame) {
            // Pressing again must not resume the rise.
            trial.hold(frame == 3 ? a : Pad{});
            const int height = std::max(curve(held) * 256 - fall_distance(-speed, frame), 0);
            ASSERT_EQ(trial.hero().body.y, pixels(ground) - subpixels(height))
                << held << " " << frame;
        }
    }
}

TEST(ClassicJump, HoldingTheButtonThroughALandingDoesNotJumpAgain) {
    Trial trial({.rows = {"  H"}});
    trial.hold(a, 65);
    EXPECT_EQ(trial.height(), 0);
}

TEST(ClassicJump, ACeilingEndsTheRiseAtOnce) {
    Trial trial({.rows = {" ###", "", "  H"}});
    // There are 32 - 14 = 18 px of headroom, which the curve reaches on frame 6.
    trial.hold(a, 6);
    EXPECT_EQ(trial.height(), 18);
    trial.hold(a);
    EXPECT_EQ(trial.hero().body.y, pixels(ground - 18) + subpixels(69));
}

TEST(ClassicJump, ClearsAWallOfThreeTilesButNotFour) {
    for (const usize tiles : {3, 4}) {
        Plan plan{.rows = std::vector<std::string>(tiles, "   #")};
        plan.rows.back()[2] = 'H';
        Trial trial(plan);
        trial.hold(right | a, 120);
        EXPECT_EQ(trial.x() > 48, tiles == 3);
    }
}

}  // namespace
}  // namespace sixty::platformer
