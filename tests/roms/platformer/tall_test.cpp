// Levels that scroll up and down.
#include <gtest/gtest.h>

#include "sixty/tests/roms/platformer/trial.hpp"
#include "sixty/tools/solver/route_map.hpp"

namespace sixty::platformer {
namespace {

// A tower with a ledge every three rows, and a ladder up its left wall.
Plan tower(usize rows) {
    Plan plan{.rows = std::vector<std::string>(rows - 2, "="), .columns = 16};
    for (usize row = (rows - 2) % 3; row < rows - 2; row += 3) plan.rows[row] = "=   --------";
    plan.rows.back() = "=      H";
    return plan;
}

TEST(TallLevel, TheCameraWaitsForHerToLand) {
    Trial trial(tower(62));
    for (int ledge = 0; ledge < 6; ++ledge) {
        trial.wait(40);
        const int before = trial.state().camera.y;
        trial.hold_until(
            a, [&] { return trial.hero().flight.grounded() || trial.state().camera.y != before; });
        ASSERT_TRUE(trial.hero().flight.grounded()) << "it moved during jump " << ledge;
    }
    trial.wait(40);
    EXPECT_EQ(trial.height(), 6 * 48);
    EXPECT_EQ(trial.y() - trial.state().camera.y, 160);
}

TEST(TallLevel, TheCameraKeepsUpWithALongFallAndThereIsNoPitAboveTheBottom) {
    Trial trial(tower(62));
    trial.place(230, 900);
    for (int frame = 0; frame < 400; ++frame) {
        trial.wait(1);
        ASSERT_GE(trial.y() - trial.state().camera.y, std::min(72, trial.y()));
        ASSERT_LE(trial.y() - trial.state().camera.y, std::max(184, trial.y() - (62 * 16 - 240)));
    }
    EXPECT_EQ(std::pair(trial.memory().mode, trial.height()), std::pair(Mode::playing, 0));
}

TEST(TallLevel, EnemiesAppearAndGoAsTheCameraClimbs) {
    Plan plan = tower(62);
    plan.objects = object("wary", 128, 32) + object("wary", 160, 57 * 16 - 16);
    Trial trial(plan);
    const auto heights = [&] {
        std::vector<int> found;
        for (const Enemy& enemy : trial.state().enemies) {
            if (enemy.alive()) found.push_back(enemy.y());
        }
        return found;
    };
    EXPECT_EQ(heights(), std::vector{57 * 16});
    trial.place(8);
    trial.hold(up, 700);
    EXPECT_EQ(heights(), std::vector{48});
}

TEST(TallLevel, ACheckpointCountsOnlyNearItsOwnHeight) {
    Plan plan = tower(62);
    plan.objects = object("checkpoint", 0, 400);
    Trial trial(plan);
    trial.place(8);
    trial.hold_until(up, [&] { return trial.memory().checkpoint != 0; });
    EXPECT_NEAR(trial.y() - 14, 416, 2);
}

TEST(TallLevel, ABossWakesOnlyWhenSheStandsAtItsHeightAndIsBeatenIfItFallsOff) {
    Plan plan = tower(62);
    plan.objects = object("toad", 160, 32) + object("goal", 224, 32);
    Trial trial(plan);
    trial.place(8);
    trial.hold_until(up, [&] { return trial.y() <= 48; });
    EXPECT_EQ(trial.enemy().act, Act::asleep);
    trial.place(72, trial.floor() - 48);
    trial.wait(1);
    EXPECT_EQ(trial.enemy().act, Act::alert);
    trial.enemy().body.y = pixels(48 + 241);
    trial.wait(1);
    EXPECT_EQ(trial.state().bosses, 0);

    plan.objects = object("toad", 160, 32) + object("goal", 224, 800);
    EXPECT_NE(test::error_of([&] { make_game(plan); }), "no error");
}

// The upper room has a one-row floor with a pit in it, and the lower room has a solid ceiling.
Plan stacked_rooms() {
    Plan plan{.rows = std::vector<std::string>(28), .columns = 16};
    plan.rows[14] = "########   #####";
    plan.rows[15] = "######=#########";
    std::fill(plan.rows.begin() + 16, plan.rows.end(), "      =");
    plan.rows.back() = "  H   =";
    plan.objects = R"(<object type="room" x="0" y="0" width="256" height="240"/>)" +
                   object("pipe", 24, 432, {{"to", 9}}, 32, 8) + object("pipe", 32, 208, {}, 32, 9);
    return plan;
}

TEST(StackedRooms, APipeJoinsThemAndAPitDoesNot) {
    Trial trial(stacked_rooms());
    trial.hold(down);
    trial.wait(90);
    EXPECT_EQ(std::pair(trial.y(), int{trial.state().camera.y}), std::pair(224, 0));
    EXPECT_GT(trial.hold_until(
                  right, [&] { return trial.memory().mode == Mode::dying; }, 200),
              0);
}

TEST(StackedRooms, ALadderStopsAtTheTopOfItsRoom) {
    Trial trial(stacked_rooms());
    trial.place(104);
    trial.hold(up, 400);
    EXPECT_NEAR(trial.y(), 240 + 16, 1);
}

TEST(TallLevel, TheTallestIsPlayedFromEndToEnd) {
    Plan plan = tower(4096);
    plan.objects = object("goal", 0, 16);
    plan.tuning = {{"climb_speed", "4"}};
    plan.rows[4090] = "=$";
    Trial trial(plan);
    EXPECT_EQ(trial.state().camera.y, 4096 * 16 - 240);
    trial.place(24);
    trial.hold(a, 60);
    EXPECT_EQ(std::pair(trial.tile(1, 4090), int{trial.memory().coins}), std::pair(Tile::empty, 1));
    trial.place(8);
    EXPECT_GT(trial.hold_until(
                  up, [&] { return trial.memory().mode != Mode::playing; }, 20'000),
              16'000);
    EXPECT_EQ(std::pair(trial.memory().mode, int{trial.state().camera.y}),
              std::pair(Mode::cleared, 0));
}

TEST(TallLevel, AFarPlaneIsWhereItWasPutOnItsOwnScreenAndMovesByItsFactor) {
    const test::Scratch folder;
    write_source(folder, tower(62));
    folder.replace(
        "level.tmx", "</map>",
        R"(<imagelayer offsety="900" parallaxy="0.25"><image source="plain.png"/></imagelayer>
<imagelayer offsety="5" repeaty="1"><image source="plain.png"/></imagelayer></map>)");
    Trial trial(test::loader().open(folder.path()));
    constexpr int bottom_screen = 62 * 16 - 240;
    for (const int rise : {0, 40, 400}) {
        trial.state().camera.y = static_cast<u16>(bottom_screen - rise);
        EXPECT_EQ(trial.scene().far_planes[0].top, 900 - bottom_screen + rise / 4);
        EXPECT_EQ(trial.scene().far_planes[1].top, -((bottom_screen - rise - 5) % 32));
    }
}

TEST(TallLevel, TheRouteMapIsTheWholeLevel) {
    Plan plan = tower(62);
    plan.objects = object("goal", 96, 16);
    const Game game = make_game(plan);
    const solver::Result result =
        solver::solve(game, {.level = 1}, {.hold = 8, .time_limit = std::chrono::hours(1)});
    ASSERT_TRUE(result.won());
    const Image map = solver::draw_route_map(game, 1, result);
    ASSERT_EQ(std::pair(map.width, map.height), std::pair(256, 62 * 16));
    EXPECT_NE(map.at(250, 61 * 16), map.at(250, 59 * 16)) << "the floor is drawn";
}

}  // namespace
}  // namespace sixty::platformer
