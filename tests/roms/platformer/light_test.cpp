// Lamps, the tiles that they change, and the gloom that they hold back.
#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"
#include "sixty/tools/solver/solver.hpp"

namespace sixty::platformer {
namespace {

int radius(Trial& trial, usize light = 0) {
    return trial.state().lights[light].radius;
}

// She steps onto the lamp in that column for one frame, and back to the start.
void touch(Trial& trial, int column) {
    trial.place(column * tile_size + 8);
    trial.wait(1);
    trial.place(8);
}

TEST(Lamp, SpreadsThreePixelsAFrameAndShrinksTwoAsItsWickEnds) {
    Trial trial({.rows = {"H"}, .objects = lamp(4, {{"radius", 60}, {"burn", 200}})});
    trial.wait(10);
    EXPECT_EQ(radius(trial), 0);
    touch(trial, 4);
    for (int age = 2; age <= 210; ++age) {
        trial.wait(1);
        ASSERT_EQ(radius(trial), std::max(std::min({3 * age, 60, 2 * (200 - age)}), 0)) << age;
    }
    EXPECT_EQ(trial.state().lamps[0], 0);
}

TEST(Lamp, AnotherTouchRenewsTheWick) {
    Trial trial({.rows = {"H"}, .objects = lamp(4, {{"burn", 200}})});
    touch(trial, 4);
    trial.wait(180);
    touch(trial, 4);
    EXPECT_EQ(trial.hold_until({}, [&] { return radius(trial) == 0; }), 200 - 47);
}

TEST(Lamp, CountsInTheCellBelowItButNoLower) {
    for (const int height : {16, 32}) {
        Trial trial({.rows = {"H"}, .objects = lamp(4, {}, height)});
        trial.hold(right, 90);
        EXPECT_EQ(radius(trial) > 0, height == 16);
    }
}

TEST(Lamp, IsLitByASparkOrARollingShellButNotByAWalker) {
    Trial thrower({.rows = {"H"}, .objects = lamp(6)});
    thrower.memory().power = Power::lantern;
    thrower.hold(b, 40);
    EXPECT_GT(radius(thrower), 0);

    Trial bowler({.rows = {"H        s"}, .objects = lamp(7)});
    bowler.wait(130);
    ASSERT_LT(bowler.enemy().x(), 7 * tile_size - 8);
    EXPECT_EQ(radius(bowler), 0);
    bowler.enemy().begin(Act::rolling);
    bowler.enemy().facing = 1;
    bowler.wait(20);
    EXPECT_GT(radius(bowler), 0);
}

TEST(Lamp, LightsItsNextAfter48Frames) {
    Trial trial({.rows = {"H"}, .objects = lamp(4, {{"next", 7}}) + lamp(12, {}, 0, 7)});
    touch(trial, 4);
    EXPECT_EQ(1 + trial.hold_until({}, [&] { return trial.state().lamps[1] != 0; }), 48);
}

TEST(Lamp, AShutterFlipsOnceForEachTouch) {
    Trial trial({.rows = {"H"}, .objects = lamp(4, {{"style", "shutter"}, {"lit", "true"}})});
    for (const bool lit : {false, true, false}) {
        trial.place(72);
        trial.wait(40);
        EXPECT_EQ(radius(trial) > 0, lit);
        trial.place(8);
        trial.wait(1);
    }
}

TEST(Lamp, ABeaconIsOnAndOffByTurnsForEver) {
    Trial trial({.rows = {"H"}, .objects = lamp(4, {{"style", "beacon"}, {"burn", 90}})});
    touch(trial, 4);
    for (int age = 2; age < 1000; ++age) {
        trial.wait(1);
        ASSERT_EQ(radius(trial) > 0, age % 180 > 0 && age % 180 < 90) << age;
    }
}

TEST(Lamp, ATorchGoesWithHerUntilSheSwims) {
    Trial trial(
        {.rows = {"H"}, .floor = "############~~~~~~~~", .objects = lamp(2, {{"style", "torch"}})});
    trial.hold_until(right, [&] { return trial.x() > 150; });
    EXPECT_NEAR(trial.state().lights[0].x, trial.x(), 2);
    trial.hold_until(right, [&] { return trial.hero().stance == Stance::swimming; });
    trial.wait(2);
    EXPECT_EQ(radius(trial), 0);
}

TEST(Lamp, OneWithAPathSetsOffAfter48FramesAndComesBack) {
    Trial trial(
        {.rows = {"H"}, .objects = lamp(4, {{"path", 5}}) + path(5, "polyline", "500,20 600,20")});
    touch(trial, 4);
    trial.wait(47);
    for (int moved = 1; moved < 700; ++moved) {
        trial.wait(1);
        ASSERT_EQ(trial.state().lights[0].x, 72 + 100 - std::abs(moved % 200 - 100)) << moved;
    }
}

TEST(Lamp, OneWhosePathOutlastsTheLargestAgeStaysLit) {
    // The path is 36,000 px long, so there and back takes 72,000 frames.
    std::string points = "100,20";
    for (int turn = 0; turn < 30; ++turn) points += " 700,20 100,20";
    Trial trial({.rows = {"H"},
                 .objects = lamp(4, {{"path", 5}}) + path(5, "polyline", points + " 101,20")});
    trial.state().lamps[0] = UINT16_MAX - 1;
    trial.wait(3);
    EXPECT_EQ(trial.state().lamps[0], UINT16_MAX);
}

TEST(Lamp, AllAreColdAgainAfterALifeIsLost) {
    Trial trial({.rows = {"H"}, .objects = lamp(4)});
    touch(trial, 4);
    trial.state().time = 1;
    trial.frames_until(Mode::card);
    trial.frames_until(Mode::playing);
    trial.wait(5);
    EXPECT_EQ(radius(trial), 0);
}

TEST(LitTiles, EachKindChangesWhereTheLightReachesItsCentre) {
    const std::map<char, std::pair<Tile, Tile>> dark_and_lit = {
        {':', {Tile::ghost, Tile::solid}},        {'X', {Tile::solid, Tile::lit_shade}},
        {'b', {Tile::bud, Tile::ledge}},          {'t', {Tile::tendril, Tile::ladder}},
        {'u', {Tile::solid, Tile::spring}},       {'v', {Tile::spikes, Tile::lit_briar}},
        {'n', {Tile::snapper, Tile::spikes}},     {'F', {Tile::ice, Tile::water}},
        {'|', {Tile::thermal, Tile::lit_thermal}}};
    for (const auto& [letter, kinds] : dark_and_lit) {
        // The row is three cells up, so by Pythagoras a radius of five cells reaches four across.
        Trial trial({.rows = {"    " + std::string(12, letter), "", "", "H"},
                     .objects = lamp(4, {{"radius", 80}})});
        EXPECT_EQ(trial.tile(8, 9), kinds.first) << letter;
        touch(trial, 4);
        trial.wait(30);
        EXPECT_EQ(trial.tile(8, 9), kinds.second) << letter;
        EXPECT_EQ(trial.tile(9, 9), kinds.first) << letter;
    }
}

TEST(LitTiles, ABridgeOfGhostsCanBeCrossedOnlyIfSheMayLightIt) {
    for (const bool locked : {false, true}) {
        const Game game = make_game(
            {.rows = {"H                     G"},
             .floor = "####::::::::::::::::",
             .columns = 24,
             .objects = lamp(3, {{"radius", 128}, {"next", 7}}) + lamp(14, {{"radius", 128}}, 0, 7),
             .settings = locked ? "lamps_locked = true" : ""});
        const auto result =
            solver::solve(game, {.level = 1}, {.hold = 8, .time_limit = std::chrono::hours(1)});
        EXPECT_EQ(result.won(), !locked);
    }
}

TEST(LitTiles, FrostThawsToWaterAndLiftsHerOutAsItFreezes) {
    Trial trial({.rows = {"H", "##FFFFFF", "########"},
                 .objects = lamp(3, {{"burn", 150}, {"radius", 80}}, 32)});
    trial.place(56, 32);
    trial.wait(1);
    trial.place(88, 32);
    trial.wait(80);
    EXPECT_EQ(std::pair(trial.hero().stance, trial.height()), std::pair(Stance::swimming, 16));
    trial.wait(100);
    EXPECT_EQ(std::pair(trial.hero().stance, trial.height()), std::pair(Stance::on_foot, 32));
}

TEST(LitTiles, BeingSealedDeepInsideCostsALife) {
    Plan plan{.rows = std::vector<std::string>(6, "   XXXXXXXXXXXX"),
              .objects = lamp(8, {{"lit", "true"}, {"burn", 200}}),
              .settings = "lamps_locked = true"};
    plan.rows.back()[0] = 'H';
    Trial trial(plan);
    trial.wait(30);
    trial.place(168);
    EXPECT_GT(trial.frames_until(Mode::dying), 0);
    EXPECT_GT(trial.state().time, 900);
}

TEST(LitTiles, SheIsNeverPushedThroughAWall) {
    Trial trial({.rows = {"   ###", "   ###", "H  #X#"},
                 .objects = lamp(4, {{"lit", "true"}, {"burn", 99}}),
                 .settings = "lamps_locked = true"});
    trial.place(72);
    EXPECT_EQ(trial.frames_until(Mode::dying), 99 - 47);
}

TEST(LitTiles, AFloorThatIsLitFromTheStartHoldsHerOnTheFirstFrame) {
    Trial trial({.rows = {"H"}, .floor = "::::", .objects = lamp(3, {{"lit", "true"}})});
    trial.wait(30);
    EXPECT_EQ(trial.height(), 0);
}

TEST(LitTiles, AThermalLiftsHerThreePixelsAFrameAsFarAsItIsLit) {
    Plan plan{.rows = std::vector<std::string>(12, "      |"),
              .objects = lamp(5, {{"radius", 100}})};
    plan.rows.back()[0] = 'H';
    Trial trial(plan);
    trial.place(104);
    trial.wait(20);
    EXPECT_EQ(trial.height(), 0);
    touch(trial, 5);
    trial.wait(40);
    trial.place(104);
    trial.wait(10);
    const int before = trial.height();
    trial.wait(10);
    EXPECT_EQ(trial.height() - before, 30);
    trial.wait(200);
    // The seventh cell up has its centre 96 px above the lamp's, and is the last in the light.
    EXPECT_NEAR(trial.height(), 7 * tile_size, tile_size);
}

std::string gloom(const std::string& heading, int width, int height) {
    return fmt::format(
        R"(<object type="gloom" x="0" y="0" width="{}" height="{}"><properties>
<property name="heading" value="{}"/><property name="speed" value="2"/></properties></object>)",
        width, height, heading);
}

TEST(Gloom, Wakes96PixelsBehindHerAndCatchesHerIfSheWaits) {
    Trial trial({.rows = {"H"}, .objects = gloom("right", 800, 240)});
    trial.place(95);
    trial.wait(400);
    EXPECT_EQ(trial.state().gloom.frames, 0);
    trial.place(200);
    trial.hero().star_frames = 999;
    EXPECT_EQ(trial.frames_until(Mode::dying), 75 + 96 / 2 + 1);
}

TEST(Gloom, CanRiseAndStopsAtTheEndOfItsArea) {
    Trial rising({.rows = {"H", "-", "", "", "", "", ""}, .objects = gloom("up", 256, 240)});
    EXPECT_EQ(rising.frames_until(Mode::dying), 75 + 96 / 2);
    Trial escaped({.rows = {"H"}, .objects = gloom("right", 160, 240)});
    escaped.place(150);
    escaped.wait(1);
    escaped.place(170);
    escaped.wait(600);
    EXPECT_EQ(std::pair(escaped.memory().mode, escaped.state().gloom.reach.whole()),
              std::pair(Mode::playing, 160));
}

TEST(Gloom, HaltsAtALightUntilItGoesOut) {
    Trial trial({.rows = {"H"},
                 .objects = gloom("right", 800, 240) + lamp(12, {{"radius", 40}, {"burn", 400}})});
    trial.place(200);
    trial.wait(1);
    trial.place(230);
    trial.wait(300);
    EXPECT_EQ(trial.state().gloom.reach.whole(), 200 - 40);
    EXPECT_GT(trial.frames_until(Mode::dying), 100);
}

// Every tile of a trial is one flat colour, so the picture shows where the glow is drawn.
TEST(LightPicture, TheHaloCoversTheTilesWhoseCentresAreLitAtAnyScroll) {
    Plan plan{.rows = std::vector<std::string>(30, ""),
              .objects = object("lamp", 560, 300, {{"radius", 70}, {"lit", "true"}})};
    plan.rows.back() = "H";
    Trial trial(plan);
    trial.wait(40);
    for (const Camera camera : {Camera{400, 150}, Camera{443, 187}, Camera{517, 245}}) {
        trial.state().camera_x = static_cast<u16>(camera.x);
        trial.state().camera.y = static_cast<u16>(camera.y);
        trial.state().lights[0] = {568, 308, 70};
        Scene scene = trial.scene();
        scene.sprites = {};
        Picture picture{};
        render(scene, picture);
        for (int y = tile_size; y < screen_height && camera.y + y < trial.floor(); y += 3) {
            for (int x = 0; x < screen_width; x += 3) {
                const int across = (camera.x + x) / 8 * 8 + 4 - 568;
                const int below = (camera.y + y) / 8 * 8 + 4 - 308;
                ASSERT_EQ(picture[y][x] != scene.backdrop,
                          across * across + below * below <= 70 * 70)
                    << x << ", " << y;
            }
        }
    }
}

TEST(LightPicture, InTheDarkOnlyTilesNearHerOrALampKeepTheirColours) {
    Trial trial({.rows = {"H"},
                 .objects = lamp(13, {{"radius", 32}, {"lit", "true"}}),
                 .settings = "dark = true\nshadow = [1, 1, 1]"});
    trial.wait(30);
    Picture picture{};
    render(trial.scene(), picture);
    EXPECT_EQ(picture[ground + 4][8], 0x00);
    EXPECT_EQ(picture[ground + 4][120], 0x01);
    EXPECT_EQ(picture[ground + 4][216], 0x00);
}

}  // namespace
}  // namespace sixty::platformer
