// The hero's forms, and the blocks and items that give them.
#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"

namespace sixty::platformer {
namespace {

// The block is in column 2, row 9, and there are spikes far to its right.
constexpr int spikes_x = 12 * 16 + 8;

Trial under(char block, Power power = Power::small) {
    Trial trial({.rows = {std::string("  ") + block, "", "", "  H         ^"}});
    trial.memory().power = power;
    trial.hold_until(a, [&] { return !trial.hero().flight.going_up(); });
    return trial;
}

void catch_item(Trial& trial) {
    trial.wait(45);
    trial.hero().body = trial.state().items[0].body;
    trial.wait(1);
}

TEST(Blocks, ACoinBlockGivesOneCoinAndIsThenUsed) {
    Trial trial = under('?');
    EXPECT_EQ(trial.tile(2, 9), Tile::used_block);
    trial.wait(40);
    trial.hold(a, 40);
    EXPECT_EQ(trial.memory().coins, 1);
    EXPECT_EQ(trial.memory().score, 200U);
}

TEST(Blocks, OfTwoTheOneOverTheMiddleOfHerHeadIsHit) {
    for (const int x : {47, 48}) {
        Trial trial({.rows = {"  ??", "", "", "  H"}});
        trial.place(x);
        trial.hold(a, 20);
        EXPECT_EQ(trial.tile(2, 9) == Tile::used_block, x == 47);
        EXPECT_EQ(trial.tile(3, 9) == Tile::used_block, x == 48);
    }
}

TEST(Blocks, OnlyABigHeroBreaksABrick) {
    EXPECT_EQ(under('B').tile(2, 9), Tile::brick);
    Trial trial = under('B', Power::big);
    EXPECT_EQ(trial.tile(2, 9), Tile::empty);
    EXPECT_EQ(trial.memory().score, 50U);
}

TEST(Blocks, AHiddenOneIsThereOnlyFromBelow) {
    EXPECT_EQ(under('1').tile(2, 9), Tile::used_block);
    Trial trial({.rows = {"  H", "  1", "", "    1"}});
    trial.hold(right, 100);
    EXPECT_EQ(trial.height(), 0);
    EXPECT_GT(trial.x(), 100);
    EXPECT_EQ(trial.memory().coins, 0);
}

TEST(Blocks, ABumpKnocksOutWhatStandsOnTopAndTakesACoinFromThere) {
    Trial trial({.rows = {"  w $", "  B B", "", "", "  H"}, .tuning = {{"enemy_speed", "0"}}});
    trial.hold(a, 20);
    EXPECT_EQ(trial.enemy().act, Act::knocked_out);
    trial.place(72);
    trial.wait(1);
    trial.hold(a, 20);
    EXPECT_EQ(trial.memory().coins, 1);
}

TEST(Items, RiseSixteenPixelsFromTheirBlock) {
    Trial trial = under('P');
    trial.wait(39);
    EXPECT_EQ(trial.state().items[0].body.y, pixels(9 * 16));
    EXPECT_EQ(trial.state().items[0].body.x, pixels(40));
}

TEST(Items, HoneyThenALanternAndAHeartForALife) {
    for (const auto& [before, after] : {std::pair{Power::small, Power::big},
                                        {Power::big, Power::lantern},
                                        {Power::lantern, Power::lantern}}) {
        Trial trial = under('P', before);
        catch_item(trial);
        EXPECT_EQ(trial.memory().power, after);
        EXPECT_EQ(trial.memory().score, 1000U);
    }
    for (const char block : {'L', '2'}) {
        Trial trial = under(block);
        catch_item(trial);
        EXPECT_EQ(trial.memory().lives, 6);
    }
}

TEST(Items, AFireflyProtectsFor735Frames) {
    Trial trial = under('*');
    catch_item(trial);
    EXPECT_EQ(trial.memory().system.sound.song, index_of(Song::star) + 1);
    trial.place(spikes_x);
    EXPECT_EQ(trial.hold_until({}, [&] { return trial.memory().mode == Mode::dying; }), 735);
}

TEST(Harm, AHitFreezesAllFor55FramesAndThenSheIsSafeFor168) {
    Trial trial({.rows = {"  H^   w"}});
    trial.memory().power = Power::lantern;
    trial.place(56);
    trial.wait(1);
    EXPECT_EQ(trial.memory().power, Power::big);
    const u32 clock = trial.state().clock;
    trial.wait(55);
    EXPECT_EQ(trial.state().clock, clock);
    trial.wait(168);
    EXPECT_EQ(trial.memory().power, Power::big);
    trial.wait(1);
    EXPECT_EQ(trial.memory().power, Power::small);
}

TEST(Harm, CrouchingDucksUnderWhatWouldHitABigHero) {
    for (const Pad pad : {Pad{}, down}) {
        Trial trial({.rows = {"  H"}, .objects = object("flyer", 96, 180, {{"dx", -96}})});
        trial.memory().power = Power::big;
        trial.hold(pad, 150);
        EXPECT_EQ(trial.memory().power == Power::big, pad == down);
    }
}

TEST(Harm, GrowingUnderALowCeilingLeavesHerCrouchedAndClear) {
    Trial trial({.rows = {" ###", "  H"}});
    trial.state().items[0] = {trial.hero().body, {}, {}, 99, Thing::Kind::honey};
    trial.wait(60);
    EXPECT_EQ(trial.memory().power, Power::big);
    EXPECT_EQ(trial.hero().pose, Pose::crouch);
    EXPECT_EQ(std::pair(trial.x(), trial.height()), std::pair(40, 0));
}

TEST(Sparks, NeedTheLanternAndFlyTwoAtATime) {
    for (const Power power : {Power::big, Power::lantern}) {
        Trial trial({.rows = {"  H"}});
        trial.memory().power = power;
        for (const Pad pad : {b, Pad{}, b, Pad{}, b}) trial.hold(pad);
        const auto& sparks = trial.state().sparks;
        EXPECT_EQ(sparks[0].body.x, power == Power::lantern ? pixels(40 + 5 * 4) : Fixed{});
        EXPECT_EQ(sparks[1].body.x, power == Power::lantern ? pixels(40 + 3 * 4) : Fixed{});
    }
}

TEST(Sparks, KnockOutEvenASpikyOneAtAnyDistanceAndDieAtWalls) {
    const Game game = make_game({.rows = {"H            x #"}, .tuning = {{"enemy_speed", "0"}}});
    for (int x = 40; x < 190; x += 7) {
        Trial trial(game);
        trial.memory().power = Power::lantern;
        trial.state().room_right = 256;
        trial.place(x);
        trial.hold(b, 50);
        ASSERT_FALSE(trial.enemy().alive()) << x;
        trial.wait(1);
        trial.hold(b, 60);
        EXPECT_EQ(trial.state().sparks[0].kind, Thing::Kind::none);
    }
}

}  // namespace
}  // namespace sixty::platformer
