// Tiles, platforms, pipes and the camera.
#include <gmock/gmock.h>

#include "sixty/core/replay/timeline.hpp"
#include "sixty/tests/roms/platformer/trial.hpp"
#include "sixty/tools/solver/solver.hpp"

namespace sixty::platformer {
namespace {

using testing::HasSubstr;

TEST(Tiles, TheHundredthCoinIsALife) {
    Trial trial({.rows = {"  H $$"}});
    trial.memory().coins = 98;
    for (const int x : {59, 60}) {
        trial.place(x);
        trial.wait(1);
        EXPECT_EQ(trial.memory().coins, x == 60 ? 99 : 98);
    }
    EXPECT_EQ(trial.memory().lives, 5);
    trial.hold(right, 30);
    EXPECT_EQ(std::pair(int{trial.memory().coins}, int{trial.memory().lives}), std::pair(0, 6));
}

TEST(Tiles, ALedgeIsJumpedUpThroughAndStoodOn) {
    Trial trial({.rows = {"  -", "", "  H"}});
    trial.hold(a, 60);
    EXPECT_EQ(trial.height(), 48);
}

TEST(Tiles, SpikesHurtOnlyInTheirLowestSixPixels) {
    for (const int height : {6, 5}) {
        Trial trial({.rows = {"  H^"}});
        trial.place(56, height);
        trial.wait(1);
        EXPECT_EQ(trial.memory().mode == Mode::dying, height == 5);
    }
}

TEST(Tiles, ASpringThrowsHer112PixelsWithNoButtonHeld) {
    Trial trial({.rows = {"  H", "", "  S"}});
    trial.hold_until({}, [&] { return trial.hero().flight.going_up(); });
    trial.wait(44);
    EXPECT_EQ(trial.height(), 16 + 112);
}

TEST(Platforms, CarryHerPixelForPixelInEveryDirection) {
    for (const auto& [dx, dy] : {std::pair{100, 0}, {0, -80}, {-60, 40}}) {
        Trial trial(
            {.rows = {"H"},
             .objects = object("platform", 96, 140, {{"dx", dx}, {"dy", dy}, {"period", 80}}, 32)});
        trial.place(110, ground - 140);
        trial.wait(80);
        const int x = trial.x();
        for (int frame = 1; frame <= 80; ++frame) {
            trial.wait(1);
            const double time = 1 - std::abs(frame - 40) / 40.0;
            const double eased = time * time * (3 - 2 * time);
            ASSERT_TRUE(trial.hero().flight.grounded());
            ASSERT_NEAR(trial.x(), x + dx * eased, 0.501);
            ASSERT_NEAR(ground - trial.height(), 140 + dy * eased, 0.501);
        }
    }
}

TEST(Platforms, AreOneWayAndEndAtTheirLastPixel) {
    Trial trial({.rows = {"  H"}, .objects = object("platform", 32, 170, {}, 32)});
    trial.hold(a, 70);
    EXPECT_EQ(trial.height(), 38);
    for (const int x : {68, 69}) {
        trial.hero().body.x = pixels(x);
        trial.wait(2);
        EXPECT_EQ(trial.hero().flight.grounded(), x == 68);
    }
}

TEST(Platforms, NeverPushHerIntoACeiling) {
    Trial trial({.rows = {"######", "", "", "", "H"},
                 .objects = object("platform", 32, 200, {{"dy", -100}}, 32)});
    trial.place(48, 8);
    int highest = 0;
    for (int frame = 0; frame < 480; ++frame) {
        trial.wait(1);
        highest = std::max(highest, trial.height());
    }
    EXPECT_EQ(highest, 64 - 14);
}

// A wall seals off the goal. A pipe at x = 64 leads to a room, and one there leads past the wall.
Plan detour() {
    Plan plan{.rows = std::vector<std::string>(13, "          #"), .columns = 48};
    plan.rows[11] = plan.rows[12] = "    ##    #   ##                          ##";
    plan.rows[12][1] = 'H';
    plan.rows[12][20] = 'G';
    plan.objects = object("pipe", 64, 160, {{"to", 1}}, 32) + object("exit", 544, 48, {}, 16, 1) +
                   object("pipe", 672, 160, {{"to", 2}}, 32) + object("pipe", 224, 160, {}, 32, 2) +
                   object("room", 512, 0, {}, 256);
    return plan;
}

TEST(Pipes, TakeHerToARoomAndBackBehindTheTiles) {
    Trial trial(detour());
    trial.place(68, 32);
    trial.hold(down, 5);
    EXPECT_EQ(trial.hero().pipe_frames, 0) << "one pixel of her is off the mouth";
    trial.place(69, 32);
    trial.hold(down);
    trial.wait(39);
    EXPECT_EQ(trial.x(), 80);
    EXPECT_NE(trial.scene().sprites[0].flags & Sprite::behind, 0);
    trial.wait(1);
    EXPECT_EQ(std::pair(trial.x(), int{trial.state().camera_x}), std::pair(552, 512));
    trial.hold(left, 200);
    EXPECT_EQ(trial.x(), 512 + 5);

    trial.place(688, 32);
    trial.hold(down);
    trial.wait(80);
    EXPECT_EQ(std::pair(trial.x(), trial.height()), std::pair(240, 32));
    EXPECT_EQ(trial.state().room_right, 512);
    trial.hold(down, 5);
    EXPECT_EQ(trial.hero().pipe_frames, 0) << "this one leads nowhere";
}

TEST(Pipes, ShowHerAndTheEnemiesBeyondFromTheFirstFrame) {
    Plan plan = detour();
    plan.rows[12][19] = 'w';
    const Game game = make_game(plan);
    for (const int delay : {0, 2}) {
        Trial trial(game);
        trial.wait(delay);
        trial.hero().safe_frames = 100;
        trial.place(80, 32);
        trial.hold(down);
        EXPECT_GT(trial.drawn_sprites().bottom, 0) << "she does not blink out for the whole trip";
        trial.wait(40);
        trial.place(688, 32);
        trial.hold(down);
        trial.wait(40);
        EXPECT_TRUE(trial.hero().pipe_frames < 0 && trial.enemy().alive());
    }
}

TEST(Pipes, TheSolverPassesThroughAnotherRoom) {
    const solver::Result result = solver::solve(make_game(detour()), {.level = 1}, {.hold = 8});
    EXPECT_TRUE(result.won());
    EXPECT_GT(std::ranges::max(result.route).x, 512);
}

TEST(Camera, AForwardOneNeverGoesBackAndItsEdgeIsAWall) {
    Trial trial({.rows = {"  H"}, .camera = "forward"});
    trial.hold(right | b, 150);
    trial.wait(60);
    const int furthest = trial.state().camera_x;
    trial.hold(left | b, 200);
    EXPECT_EQ(trial.state().camera_x, furthest);
    EXPECT_EQ(trial.x(), furthest + 5);
}

TEST(Camera, WhatWasBrokenOrCollectedStaysSoFarFromTheCamera) {
    Trial trial({.rows = {" BB??", "", "", "$ H$ $"}, .columns = 100});
    trial.memory().power = Power::big;
    for (const int x : {40, 72}) {
        trial.place(x);
        trial.hold(a, 10);
        trial.wait(20);
    }
    trial.hold(right | b, 400);
    ASSERT_GT(trial.state().camera_x, 2 * screen_width);
    trial.hold_until(left, [&] { return trial.x() < 130; });
    EXPECT_EQ((std::array{trial.tile(1, 9), trial.tile(2, 9), trial.tile(3, 9), trial.tile(4, 9)}),
              (std::array{Tile::brick, Tile::empty, Tile::coin_block, Tile::used_block}));
    EXPECT_EQ((std::array{trial.tile(0, 12), trial.tile(3, 12), trial.tile(5, 12)}),
              (std::array{Tile::coin, Tile::coin, Tile::empty}));
}

TEST(Camera, FarPlanesCountFromWhereItStartedWithTiledsFactor) {
    const test::Scratch folder;
    write_source(folder, {.rows = {std::string(150, ' ') + "H"}, .columns = 200});
    std::string layers;
    for (const char* factor : {"0", "0.25", "1"})
        layers += fmt::format(
            R"(<imagelayer parallaxx="{}"><image source="plain.png"/></imagelayer>)", factor);
    folder.replace("level.tmx", "</map>", layers + "</map>");
    Trial trial(test::loader().open(folder.path()));
    const int start = trial.state().camera_x;
    for (const Pad pad : {Pad{}, right, left, left}) {
        const int travel = trial.state().camera_x - start;
        const Scene scene = trial.scene();
        EXPECT_EQ(scene.far_planes[0].scroll_x, 0);
        EXPECT_EQ(wrap(scene.far_planes[1].scroll_x, 256), wrap(floor_div(travel, 4), 256));
        EXPECT_EQ(wrap(scene.far_planes[2].scroll_x, 256), wrap(travel, 256));
        trial.hold(pad | b, 203);
    }
    EXPECT_GT(start, 2000);
}

TEST(Drawing, TheHeroKeepsTheFirstSlotsInACrowdAndTheStatusBarStaysPut) {
    Trial trial({.rows = {"        H wwwwww"}, .tuning = {{"enemy_speed", "0"}}});
    for (int frame = 0; frame < 20; ++frame) {
        trial.wait(1);
        const Scene scene = trial.scene();
        EXPECT_NEAR(scene.sprites[0].x, 104, 2);
        EXPECT_EQ(std::pair(int{scene.bands[0].scroll_x}, int{scene.bands[1].scroll_x}),
                  std::pair(0, 24));
    }
}

TEST(Reloading, KeepsTheHeroWhereSheStoodFreesHerFromANewWallAndClearsThePast) {
    Timeline timeline(make_game({.rows = {"  H"}}), {.level = 1});
    for (int frame = 0; frame < 200; ++frame) timeline.step({{frame < 120 ? right : Pad{}}});
    const LevelState& state = timeline.console().ram().as<Memory>().state;
    const LevelState before = state;
    timeline.reload(make_game({.rows = {"  H"}}));
    EXPECT_EQ(timeline.frame(), 200U) << "the rules are the same";

    timeline.reload(make_game({.rows = {"  H               w"}}));
    EXPECT_EQ(std::tuple(state.hero.body.x, state.camera_x, timeline.frame()),
              std::tuple(before.hero.body.x, before.camera_x, 0U));
    EXPECT_TRUE(state.enemies[0].alive() && !timeline.replayable());

    timeline.reload(make_game({.rows = {"  H   ####################"}}));
    EXPECT_EQ(std::pair(state.hero.body.x, state.hero.body.y),
              std::pair(before.hero.body.x, pixels(ground - 16)));
}

TEST(Levels, ThePackerEnforcesWhatRamCanHold) {
    const auto error = [](const Plan& plan) { return test::error_of([&] { make_game(plan); }); };
    Plan coins{.rows = std::vector<std::string>(16, std::string(128, '$')), .columns = 128};
    coins.rows.emplace_back("H");
    EXPECT_EQ(error(coins), "no error");
    coins.rows.back() += '?';
    EXPECT_THAT(error(coins),
                HasSubstr("has 2049 tiles that can change, but RAM has room for 2048"));
    EXPECT_THAT(error({.rows = {"H" + std::string(255, 'w')}, .columns = 300}),
                HasSubstr("has 257 objects"));
    EXPECT_THAT(error({.rows = {"H   ##"}, .objects = object("pipe", 64, 177, {}, 32)}),
                HasSubstr("bottom edge must lie on top"));
    EXPECT_THAT(error({.rows = {"H     T"}}),
                HasSubstr("this toad and a goal must be on the last screen"));
    EXPECT_THAT(error({.rows = {" "}}), HasSubstr("exactly one object of class \"start\""));
    EXPECT_THAT(error({.rows = {"H"},
                       .objects = object("pipe", 64, 160, {{"to", 1}}) +
                                  object("walker", 99, 0, {}, 16, 1)}),
                HasSubstr("cell (4, 10): this pipe must lead to a pipe or an exit"));
}

}  // namespace
}  // namespace sixty::platformer
