// Ladders, water, doors, ice, conveyors, crumbling blocks, switches, signs and placed items.
#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

// The ladder's centre is at x = 72, and its top is 80 px up.
const Plan loft = {.rows = {"  ##=##", "    =", "    =", "    =", "  H ="}};

TEST(Ladders, UpClimbsToTheTopWhereSheStands) {
    Trial trial(loft);
    trial.place(72);
    EXPECT_EQ(trial.hold_until(up, [&] { return trial.hero().stance == Stance::on_foot; }), 64)
        << "80 px at 1.25";
    trial.hold(up, 30);
    trial.wait(30);
    EXPECT_EQ(trial.height(), 80);
    EXPECT_EQ(trial.hero().pose, Pose::idle);
}

TEST(Ladders, HoldingDownTakesOneFromAboveWhereverSheOverlapsIt) {
    Trial trial(loft);
    for (const Power power : {Power::small, Power::big}) {
        trial.memory().power = power;
        for (int x = 60; x <= 84; ++x) {
            trial.place(x, 80);
            trial.hold(down, 90);
            ASSERT_EQ(std::pair(trial.x(), trial.height()), std::pair(72, 0)) << x;
            trial.wait(1);
        }
    }
    trial.place(72, 120);
    trial.hold(down, 120);
    EXPECT_EQ(trial.height(), 0) << "Down was held before she landed";
}

TEST(Ladders, SheLeavesFacingTheWayThatWasLastPressed) {
    for (const auto& [way, other, facing] : {std::tuple(left, right, -1), {right, left, 1}}) {
        for (const Pad leave : {a, up, down, down | a}) {
            Trial trial(loft);
            trial.place(72);
            trial.hold(other);
            trial.hold(up, 20);
            trial.hold(way, 5);
            ASSERT_EQ(std::pair(trial.x(), trial.hero().stance), std::pair(72, Stance::climbing));
            ASSERT_GT(
                trial.hold_until(leave, [&] { return trial.hero().stance == Stance::on_foot; }), 0);
            EXPECT_EQ(trial.hero().runner.facing, facing);
        }
    }
}

TEST(Ladders, AJumpOffOneGoesTheWayHeldAndUpDoesNotTakeItBack) {
    Trial trial(loft);
    trial.place(72);
    trial.hold(up, 8);
    trial.hold(up | left | a, 12);
    EXPECT_EQ(trial.hero().stance, Stance::on_foot);
    EXPECT_EQ(trial.x(), 72 - 18);
}

// The water's surface is level with both banks, 64 px up.
const Plan pond = {.rows = {" H", "###~~~~~~###", "###~~~~~~###", "###~~$~~~###", "###~~~~~~###"}};

TEST(Water, SheSinksSlowlyAndEachStrokeLiftsHer) {
    Trial trial(pond);
    trial.place(88, 120);
    trial.hold_until({}, [&] { return trial.hero().stance == Stance::swimming; });
    const int entered = trial.height();
    trial.wait(40);
    EXPECT_EQ(trial.height(), entered - 40) << "the coin's cell is water too";
    EXPECT_EQ(trial.memory().coins, 1);
    trial.wait(30);
    trial.hold(a, 29);
    // The speeds are 416 - 14n in 1/256 px, for n from 1 to 29.
    EXPECT_EQ(trial.hero().body.y, pixels(ground) - subpixels(29 * 416 - 14 * 29 * 30 / 2));
    trial.hold(right | b, 40);
    EXPECT_EQ(trial.hero().runner.pace(), 288);
}

TEST(Water, SheJumpsOutOntoABankLevelWithTheSurface) {
    for (const Power power : {Power::small, Power::big}) {
        Trial trial(pond);
        trial.memory().power = power;
        trial.place(139);
        for (int stroke = 0; stroke < 6 && trial.height() < 64; ++stroke) {
            trial.hold(right | a, 16);
            if (trial.hero().flight.phase != Flight::Phase::rising) trial.hold(right);
        }
        trial.hold_until(right | a, [&] { return trial.x() > 160; });
        trial.hold_until(left, [&] { return trial.hero().flight.grounded(); });
        EXPECT_EQ(std::pair(trial.height(), trial.hero().stance), std::pair(64, Stance::on_foot));
    }
}

TEST(Water, ARowOfCoinsUnderACeilingIsWetAndDownWithADropsOffALadder) {
    Trial trial({.rows = {"#########", "~$$$$$~=~", "~~~~~~~=~", "~~~~~~~=~"},
                 .objects = object("start", 112, 192)});
    trial.hold(up, 20);
    const int height = trial.height();
    trial.hold(down | a, 10);
    EXPECT_LT(trial.height(), height);
    trial.place(56, 33);
    trial.wait(1);
    EXPECT_EQ(trial.hero().stance, Stance::swimming);
}

TEST(Water, AnEnemyWadesAtHalfSpeed) {
    Trial trial({.rows = {"H      ~~~~~~"}, .objects = object("walker", 176, 192)});
    trial.wait(80);
    EXPECT_EQ(trial.enemy().x(), 184 - 20);
}

TEST(Doors, AKeyOpensOneWholeDoorOnTouch) {
    Trial trial({.rows = {"      D  D", "k  H  D  D"}});
    trial.hold(right, 80);
    EXPECT_EQ(trial.x(), 91);
    trial.hold_until(left, [&] { return trial.state().keys == 1; });
    trial.hold(right, 200);
    EXPECT_EQ(std::pair(trial.x(), int{trial.state().keys}), std::pair(139, 0));
    EXPECT_EQ((std::array{trial.tile(6, 11), trial.tile(6, 12), trial.tile(9, 12)}),
              (std::array{Tile::empty, Tile::empty, Tile::door}));
}

TEST(Doors, ACheckpointKeepsHerKeysAndTheSwitch) {
    Trial trial({.rows = {"H k ! C  ^ D o"}, .camera = "forward"});
    trial.hold_until(right, [&] { return trial.memory().mode == Mode::dying; });
    trial.hold_until({}, [&] { return trial.memory().mode == Mode::playing; });
    EXPECT_EQ(std::pair(int{trial.state().keys}, trial.tile(13, 12)), std::pair(1, Tile::on_block));
}

TEST(Ice, SheSlidesAsMuchFurtherAsHerGripIsLess) {
    const auto frames_to_stop = [](char floor) {
        Trial trial(
            {.rows = {" H"}, .floor = std::string(64, floor), .tuning = {{"ice_grip", "25"}}});
        trial.hero().runner.set_speed(384);
        return trial.hold_until({}, [&] { return trial.hero().runner.heading() == 0; });
    };
    // 1.5 px a frame is 6144/4096, and the drag is 152/4096.
    EXPECT_EQ(frames_to_stop('#'), 6144 / 152 + 1);
    EXPECT_EQ(frames_to_stop('I'), 6144 / 38 + 1);
}

TEST(Conveyors, TheyCarryTheHeroEnemiesAndShells) {
    Trial trial({.rows = {"  H        w  s"}, .floor = "}}}}}}}}{{{{{{{{"});
    trial.enemy(1).begin(Act::resting);
    trial.wait(40);
    EXPECT_EQ((std::array{trial.x(), trial.enemy(0).x(), trial.enemy(1).x()}),
              (std::array{40 + 30, 184 - 30 - 20, 232 - 30}));
}

TEST(Crumbling, ABlockFalls24FramesAfterSheStandsOnItAndReturns180Later) {
    Trial trial({.rows = {"  H", "  %%", "", "", ""}});
    trial.wait(1);
    EXPECT_EQ(trial.hold_until({}, [&] { return trial.tile(2, 9) == Tile::empty; }), 24);
    EXPECT_EQ(trial.tile(3, 9), Tile::crumbling);
    EXPECT_EQ(trial.hold_until({}, [&] { return trial.tile(2, 9) == Tile::crumbling; }), 180);
    EXPECT_EQ(trial.height(), 0);
}

TEST(Switches, EachTouchSwapsTheBlocksForEveryone) {
    Trial trial({.rows = {"        m", "       OOO", "", "  H ! O    o"}});
    trial.hold_until(right, [&] { return trial.state().switched == 1; });
    trial.hold(right, 120);
    EXPECT_EQ(trial.memory().mode, Mode::dying) << "the enemy fell into her way";

    Trial alone({.rows = {"  H ! O    o"}});
    alone.hold(right, 200);
    EXPECT_EQ(alone.x(), 171);
    alone.hold_until(left, [&] { return alone.x() < 50; });
    EXPECT_EQ(std::pair(alone.tile(6, 12), alone.tile(11, 12)),
              std::pair(Tile::on_block, Tile::off_block));
}

TEST(Switches, TheBlocksWaitUntilSheIsClearOfThem) {
    Trial trial({.rows = {"H  oooo"}, .objects = object("switch", 64, 192)});
    trial.hold_until(right, [&] { return trial.state().switched == 1; });
    EXPECT_NEAR(trial.x(), 7 * 16 + 5, 1);
    EXPECT_EQ(trial.height(), 0);
}

TEST(Signs, OneShowsWhileSheStandsAtItButNotAsSheRunsPast) {
    Trial trial({.rows = {"H"}, .objects = object("sign", 128, 192, {{"text", 1985}})});
    EXPECT_EQ(trial.hold_until(
                  right, [&] { return trial.state().sign.is_open(); }, 150),
              -1);
    trial.place(136);
    trial.wait(1);
    ASSERT_TRUE(trial.state().sign.is_open());
    EXPECT_EQ(text_of(trial.game().cartridge().art(), TextId{trial.state().sign.text}), "1985");
    trial.hold(right, 40);
    EXPECT_FALSE(trial.state().sign.is_open());
}

TEST(PlacedItems, EachIsTakenOnce) {
    std::string items;
    int x = 32;
    for (const char* const item : {"honey", "lantern", "firefly", "heart", "coin"})
        items += object(item, x += 32, 192);
    Trial trial({.rows = {"H"}, .objects = items});
    trial.hold(right, 250);
    trial.hold(left, 250);
    EXPECT_EQ(trial.memory().power, Power::lantern);
    EXPECT_GT(trial.hero().star_frames, 0);
    EXPECT_EQ(
        (std::array<u32, 3>{trial.memory().lives, trial.memory().coins, trial.memory().score}),
        (std::array<u32, 3>{6, 1, 3 * 1000 + 200}));
}

TEST(Gait, AnEnemySetsOffAtItsOwnSpeedTheWayThatItFaces) {
    for (const char* const species : {"walker", "wary", "sheller", "spiky"}) {
        Trial trial(
            {.rows = {"H"}, .objects = object(species, 96, 192, {{"speed", 2}, {"facing", 2}})});
        trial.wait(30);
        EXPECT_EQ(trial.enemy().x(), 104 + 60) << species;
    }
}

TEST(Paths, APlatformGoesToAndFroOnAPolylineAndRoundAPolygon) {
    // The sides are 60, 80 and 100 px long, and the speed is 1 px a frame.
    const auto ride = [](const char* shape, int frames) {
        Trial trial({.rows = {""},
                     .objects = path(7, shape, "100,160 160,160 160,80") +
                                object("start", 92, 144) +
                                object("platform", 0, 0, {{"path", 7}, {"waits", 1}}, 32)});
        trial.wait(1 + frames);
        return std::pair(trial.x(), trial.y());
    };
    EXPECT_EQ(ride("polyline", 100), std::pair(160, 120));
    EXPECT_EQ(ride("polyline", 250), std::pair(130, 160));
    EXPECT_EQ(ride("polyline", 280 + 30), std::pair(130, 160));
    EXPECT_EQ(ride("polygon", 190), std::pair(130, 120));
}

TEST(Paths, AWaitingPlatformStaysUntilItIsStoodOnAndThenComesBack) {
    Trial trial(
        {.rows = {"H"}, .objects = object("platform", 96, 176, {{"dy", -64}, {"waits", 1}}, 32)});
    trial.wait(70);
    for (int trip = 0; trip < 2; ++trip) {
        trial.place(112, 33);
        trial.hold_until({}, [&] { return trial.hero().platform != 0; });
        EXPECT_EQ(trial.height(), 32);
        trial.wait(120);
        EXPECT_EQ(trial.height(), 32 + 64);
        trial.place(16);
        trial.wait(200);
    }
}

TEST(Paths, APlatformCarriesEnemiesUnlessTheLevelSaysNot) {
    Plan plan{.rows = {"H"},
              .objects = object("platform", 96, 160, {{"dx", 64}, {"dy", -64}}, 48) +
                         object("wary", 112, 140)};
    Trial carried(plan);
    carried.wait(360);
    EXPECT_EQ(carried.enemy().y(), 96);
    EXPECT_NEAR(carried.enemy().x(), 160 + 24, 24);
    plan.settings = "hero_rides_alone = true";
    Trial dropped(plan);
    dropped.wait(120);
    EXPECT_EQ(dropped.enemy().y(), ground);
}

}  // namespace
}  // namespace sixty::platformer
