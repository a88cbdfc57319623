#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

// The first enemy has been stomped, and the hero stands well to its left.
Trial with_shell(const std::string& row, std::map<std::string, std::string> tuning = {}) {
    Trial trial({.rows = {row}, .tuning = std::move(tuning)});
    trial.stomp(trial.enemy());
    trial.place(8);
    return trial;
}

void kick_from(Trial& trial, int side) {
    trial.wait(1);
    trial.place(trial.enemy().x() + side * 10);
    trial.wait(1);
}

TEST(Shell, Rests180FramesShakes120AndWalksAgain) {
    Trial trial = with_shell("H       s");
    EXPECT_EQ(trial.enemy().act, Act::resting);
    EXPECT_EQ(trial.frames_until(Act::shaking), 180);
    EXPECT_EQ(trial.frames_until(Act::walking), 120);
}

TEST(Shell, TheBounceOffTheStompIsNotAKick) {
    Trial trial({.rows = {"H       s"}});
    trial.stomp(trial.enemy());
    trial.wait(12);
    EXPECT_EQ(trial.enemy().act, Act::resting);
}

TEST(Shell, ATouchKicksItAwayAtThreePixelsAFrameFor400Points) {
    for (const int side : {-1, 1}) {
        for (const int wait : {0, 200}) {
            Trial trial = with_shell("H       s");
            trial.wait(wait);
            const Fixed from = trial.enemy().body.x;
            kick_from(trial, side);
            trial.wait(10);
            EXPECT_EQ(trial.enemy().body.x, from - pixels(side * 30));
            EXPECT_EQ(trial.memory().score, 100U + 400);
        }
    }
}

TEST(Shell, CannotHurtUntilTheTwoHaveBeenMoreThan16PixelsApart) {
    for (const int parting : {16, 17}) {
        Trial trial = with_shell("H       s", {{"shell_speed", "0"}});
        kick_from(trial, -1);
        trial.wait(30);
        for (const int distance : {parting, 5}) {
            trial.place(trial.enemy().x() - distance);
            trial.wait(1);
        }
        EXPECT_EQ(trial.memory().mode == Mode::dying, parting == 17);
    }
}

TEST(Shell, ReboundsFromAWallAndHurtsTheHero) {
    Trial trial = with_shell("H       s    #");
    kick_from(trial, -1);
    trial.hold_until({}, [&] { return trial.enemy().facing < 0; });
    EXPECT_EQ(trial.enemy().x(), 208 - 7);
    trial.wait(30);
    EXPECT_EQ(trial.memory().mode, Mode::dying);
}

TEST(Shell, KnocksOutEnemiesWithoutTurningAndScoresFrom500) {
    Trial trial = with_shell("H   s   w x m", {{"enemy_speed", "0"}});
    kick_from(trial, -1);
    for (const auto& [slot, points] : {std::pair{1, 500U}, {2, 800U}, {3, 1000U}}) {
        const u32 before = trial.memory().score;
        trial.frames_until(Act::knocked_out, slot);
        EXPECT_EQ(trial.memory().score - before, points);
        EXPECT_EQ(trial.enemy().facing, 1);
    }
}

TEST(Shell, AStompStopsItAndStartsThe180FramesAgain) {
    Trial trial = with_shell("H   s");
    trial.wait(100);
    kick_from(trial, -1);
    trial.wait(10);
    trial.stomp(trial.enemy());
    const int x = trial.enemy().x();
    trial.place(8);
    EXPECT_EQ(trial.frames_until(Act::shaking), 180);
    EXPECT_EQ(trial.enemy().x(), x);
}

}  // namespace
}  // namespace sixty::platformer
