#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

TEST(Walker, WalksHalfAPixelAFrameAndTurnsAtAWall) {
    Trial trial({.rows = {"H  #    w"}});
    trial.wait(20);
    EXPECT_EQ(trial.enemy().body.x, pixels(136 - 10));
    trial.hold_until({}, [&] { return trial.enemy().facing > 0; });
    EXPECT_EQ(trial.enemy().x(), 64 + 7);
}

TEST(Walker, TurnsAtAnotherWalker) {
    Trial trial({.rows = {"H  #  w   w"}});
    trial.hold_until({}, [&] { return trial.enemy(1).facing > 0; });
    EXPECT_EQ(trial.enemy(0).facing, -1);
    EXPECT_NEAR(trial.enemy(1).x() - trial.enemy(0).x(), 9, 1);
}

TEST(Walker, FallsOffALedgeUnderItsOwnGravityAndFreesItsSlot) {
    Trial trial({.rows = {"H       w"}, .floor = "###     #"});
    trial.hold_until({}, [&] { return !trial.enemy().flight.grounded(); });
    for (int frame = 1; frame <= 15; ++frame) {
        trial.wait(1);
        ASSERT_EQ(trial.enemy().flight.speed.raw(), std::min(61 * frame, 768));
    }
    trial.wait(60);
    EXPECT_EQ(trial.enemy().act, Act::none);
}

TEST(Walker, HurtsFromTheSideAtTheFirstPixelOfOverlap) {
    Trial trial({.rows = {"  H    w"}});
    trial.hold_until({}, [&] { return trial.memory().mode == Mode::dying; });
    EXPECT_EQ(trial.enemy().x() - trial.x(), 9) << "two boxes 10 px wide";
}

TEST(Walker, AStompFlattensItBouncesTheHeroAndFreesTheSlotAfter30Frames) {
    Trial trial({.rows = {"  H    w"}});
    trial.stomp(trial.enemy());
    EXPECT_EQ(trial.enemy().act, Act::flat);
    EXPECT_EQ(trial.hero().flight.speed.raw(), -1024);
    EXPECT_EQ(trial.memory().score, 100U);
    trial.place(trial.enemy().x());
    EXPECT_EQ(trial.hold_until({}, [&] { return trial.enemy().act == Act::none; }), 30);
    EXPECT_EQ(trial.memory().mode, Mode::playing) << "a flat one touches nothing";
    trial.wait(100);
    EXPECT_EQ(trial.enemy().act, Act::none) << "and it stays gone";
}

TEST(Walker, RisingIntoOneIsNoStomp) {
    Trial trial({.rows = {"  f", "", "  H"}});
    trial.hold(a, 30);
    EXPECT_EQ(trial.memory().mode, Mode::dying);
}

TEST(Stomps, ClimbTheLadderToALifeUntilALanding) {
    Trial trial({.rows = {"H # w w w w w w w w w w w w#"},
                 .tuning = {{"enemy_speed", "0"}, {"flat_frames", "1"}}});
    const auto stomp_next = [&] {
        const u32 before = trial.memory().score;
        Enemy* const next = std::ranges::min_element(
            trial.state().enemies, {},
            [](const Enemy& enemy) { return enemy.alive() ? enemy.x() : 9999; });
        trial.state().camera_x = static_cast<u16>(std::max(next->x() - 100, 0));
        trial.stomp(*next);
        return trial.memory().score - before;
    };
    for (const u32 points : {100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000})
        EXPECT_EQ(stomp_next(), points);
    EXPECT_EQ(stomp_next(), 0U);
    EXPECT_EQ(trial.memory().lives, 6);
    trial.wait(60);
    EXPECT_EQ(stomp_next(), 100U);
}

TEST(Wary, PeersOverEachLedgeAndNeverFalls) {
    Trial trial({.rows = {"H       m"}, .floor = "###    ###   "});
    std::set<int> places;
    for (int frame = 0; frame < 600; ++frame) {
        trial.wait(1);
        ASSERT_EQ(trial.enemy().y(), ground);
        if (trial.enemy().act == Act::idle) places.insert(trial.enemy().x());
    }
    // Its toe is 7 px ahead, and the floor runs from 112 to 159.
    EXPECT_EQ(places, (std::set{118, 153}));
}

TEST(Hopper, RestsWindsUpAndHopsTowardTheHeroByItsJumpFile) {
    Trial trial({.rows = {"H           h"}});
    EXPECT_EQ(trial.frames_until(Act::winding_up), 56);
    EXPECT_EQ(trial.frames_until(Act::attacking), 24);
    for (int frame = 1; frame <= 22; ++frame) {
        trial.wait(1);
        ASSERT_EQ(ground - trial.enemy().y(), (40 * 484 - 40 * (22 - frame) * (22 - frame)) / 484);
    }
    EXPECT_EQ(trial.enemy().body.x, pixels(200) - subpixels(22 * 224));
    EXPECT_GT(trial.frames_until(Act::idle), 0);
}

TEST(Flyer, ShuttlesAlongItsPath) {
    Trial trial({.rows = {"H"},
                 .objects = object("flyer", 96, 64, {{"dx", 64}, {"dy", -32}, {"period", 120}})});
    for (const auto& [x, y, facing] :
         {std::tuple{136, 64, 1}, {168, 48, -1}, {136, 64, -1}, {104, 80, 1}}) {
        trial.wait(30);
        EXPECT_EQ(std::tuple(trial.enemy().x(), trial.enemy().y(), int{trial.enemy().facing}),
                  std::tuple(x, y, facing));
    }
}

TEST(Spiky, HurtsWhoeverLandsOnIt) {
    Trial trial({.rows = {"  H    x"}});
    trial.stomp(trial.enemy());
    EXPECT_EQ(trial.memory().mode, Mode::dying);
    EXPECT_TRUE(trial.enemy().alive());
}

TEST(Dweller, KeepsItsCycleAndCannotBeStomped) {
    Trial trial({.rows = {"        d", "H       #", "        #"}});
    EXPECT_EQ(trial.frames_until(Act::rising), 80);
    EXPECT_EQ(trial.enemy().y(), 176 + 24);
    EXPECT_EQ(trial.frames_until(Act::idle), 40);
    EXPECT_EQ(trial.enemy().y(), 176);
    Trial stomper = trial;
    EXPECT_EQ(trial.frames_until(Act::sinking), 60);
    EXPECT_EQ(trial.frames_until(Act::asleep), 40);
    stomper.stomp(stomper.enemy());
    EXPECT_EQ(stomper.memory().mode, Mode::dying);
}

TEST(Dweller, StaysInWhileTheHeroIsWithin32Pixels) {
    for (const int distance : {0, 31, 32}) {
        Trial trial({.rows = {"        d", "H       #", "        #"}});
        trial.place(136 - distance, 32);
        trial.wait(100);
        EXPECT_EQ(trial.enemy().act == Act::asleep, distance < 32);
        EXPECT_EQ(trial.memory().mode, Mode::playing);
    }
}

TEST(Guard, IdlesAndPatrolsItsRange) {
    Trial trial({.rows = {"H#          g"}});
    EXPECT_EQ(trial.frames_until(Act::walking), 60);
    trial.frames_until(Act::idle);
    EXPECT_EQ(trial.enemy().x(), 200 + 48);
    EXPECT_EQ(trial.frames_until(Act::walking), 60);
    trial.frames_until(Act::idle);
    EXPECT_EQ(trial.enemy().x(), 200 - 48);
}

TEST(Guard, SeesOnly88PixelsAheadAndNotThroughWalls) {
    const Game open = make_game({.rows = {"H           g"}});
    for (const auto& [x, noticed] : {std::pair{112, true}, {111, false}, {230, false}}) {
        Trial trial(open);
        trial.place(x);
        trial.wait(1);
        EXPECT_EQ(trial.enemy().act == Act::alert, noticed) << x;
    }
    Trial walled({.rows = {"        H # g"}});
    walled.wait(30);
    EXPECT_EQ(walled.enemy().act, Act::idle);
}

TEST(Guard, NoticesChasesWindsUpAndLungesWithItsSpear) {
    Trial trial({.rows = {"       H    g"}});
    EXPECT_EQ(trial.frames_until(Act::alert), 1);
    EXPECT_EQ(trial.frames_until(Act::chasing), 30);
    trial.frames_until(Act::winding_up);
    EXPECT_EQ(trial.enemy().x() - trial.x(), 40);
    EXPECT_EQ(trial.frames_until(Act::attacking), 24);
    trial.hold_until({}, [&] { return trial.memory().mode == Mode::dying; });
    EXPECT_NEAR(trial.enemy().x() - trial.x(), 10 + 8 - 2, 1);
}

TEST(Guard, NeverChasesOffItsLedge) {
    Trial trial({.rows = {"       H    g"}, .floor = "########  "});
    int leftmost = INT_MAX;
    for (int frame = 0; frame < 1000; ++frame) {
        trial.wait(1);
        ASSERT_EQ(trial.enemy().y(), ground);
        leftmost = std::min(leftmost, trial.enemy().x());
    }
    EXPECT_NEAR(leftmost, 160, 12) << "it comes up to the ledge, which is at x = 160";
}

TEST(Slots, AnEnemyAppears48PixelsOutByColumnsAndVanishesBeyond72) {
    Trial trial({.rows = {"H                       w"}, .tuning = {{"enemy_speed", "0"}}});
    const auto present_with_camera_at = [&](int camera_x) {
        trial.state().camera_x = static_cast<u16>(camera_x);
        trial.place(camera_x + 100, 150);
        trial.wait(1);
        return trial.enemy().alive();
    };
    // Its column begins at 384, and it stands at 392.
    EXPECT_FALSE(present_with_camera_at(384 - 256 - 49));
    EXPECT_TRUE(present_with_camera_at(384 - 256 - 48));
    EXPECT_TRUE(present_with_camera_at(392 - 256 - 72));
    EXPECT_FALSE(present_with_camera_at(392 - 256 - 73));
    EXPECT_TRUE(present_with_camera_at(200)) << "one that was not beaten comes back";
}

TEST(Slots, OneThatWanderedOffDoesNotReappearInView) {
    Trial trial({.rows = {"H    #w"}});
    trial.hold_until({}, [&] { return !trial.enemy().alive(); });
    trial.wait(100);
    EXPECT_FALSE(trial.enemy().alive());
}

TEST(Slots, AFlyerStaysWhileAnyOfItsPathIsNear) {
    Trial trial(
        {.rows = {std::string(30, ' ') + "H"}, .objects = object("flyer", 200, 32, {{"dx", 256}})});
    for (int frame = 0; frame < 240; ++frame) {
        ASSERT_TRUE(trial.enemy().alive());
        trial.wait(1);
    }
}

TEST(Slots, AnEnemyDrawnWideOrALittleLowStillStandsOnTheGround) {
    Trial trial({.rows = {"H"}, .objects = object("guard", 480, 193, {}, 64)});
    ASSERT_GT(trial.hold_until(right, [&] { return trial.enemy().alive(); }), 0);
    trial.hold(right, 20);
    EXPECT_EQ(std::pair(trial.enemy().alive(), trial.enemy().y()), std::pair(true, ground));
}

TEST(Slots, AKnockedOutDwellerFreesItsSlotOnceItHasFallen) {
    Trial trial({.rows = {"H       d"}});
    trial.frames_until(Act::idle);
    trial.hero().star_frames = 2;
    trial.place(trial.enemy().x());
    EXPECT_NEAR(trial.frames_until(Act::none), 55, 15);
}

TEST(Slots, TheEleventhEnemyWaitsForOne) {
    Trial trial({.rows = {"H  wwwwwwwwwww"}, .tuning = {{"enemy_speed", "0"}}});
    const auto last_is_in = [&] {
        return std::ranges::count(trial.state().enemies, 13 * 16 + 8, &Enemy::x) == 1;
    };
    trial.wait(10);
    EXPECT_FALSE(last_is_in());
    trial.stomp(trial.enemy());
    trial.place(8);
    EXPECT_EQ(trial.hold_until({}, last_is_in), 31);
}

TEST(Deaths, EachSpeciesHasItsOwnPicturesAndAKnockedOutOneTouchesNothing) {
    std::set<u64> pictures;
    for (const char species : std::string("wmsxhfg")) {
        Trial trial({.rows = {std::string("H           ") + species}});
        trial.hero().star_frames = 2;
        trial.place(trial.enemy().x());
        trial.wait(1);
        ASSERT_EQ(trial.enemy().act, Act::knocked_out) << species;
        const Scene scene = trial.scene();
        pictures.insert(hash_bytes(std::as_bytes(std::span(scene.pattern_ram))));
        EXPECT_GT(trial.frames_until(Act::none), 30);
        EXPECT_EQ(trial.memory().mode, Mode::playing);
    }
    EXPECT_EQ(pictures.size(), 7U);
}

TEST(Enemies, NoneIsLeftInsideAHiddenBlockThatAppears) {
    for (const char kind : std::string_view("wmsxhg")) {
        Trial trial({.rows = {"  1", "", "", std::string("  H         ") + kind}});
        trial.hold(a);
        const Box block = box_of_tile(2, 9);
        const int frames = trial.hold_until(a, [&] {
            if (trial.tile(2, 9) == Tile::used_block) return true;
            trial.enemy().body = {pixels(block.centre_x()), pixels(block.top + 6)};
            trial.enemy().flight.drop();
            return false;
        });
        ASSERT_GT(frames, 0) << kind;
        EXPECT_LE(trial.enemy().y(), block.top) << kind;
    }
}

}  // namespace
}  // namespace sixty::platformer
