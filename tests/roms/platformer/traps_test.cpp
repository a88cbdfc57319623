// Small levels in which a player can get stuck, and some that only look that way.
#include <gmock/gmock.h>

#include "sixty/tests/roms/platformer/trial.hpp"
#include "sixty/tools/lab/model/level_checker.hpp"
#include "sixty/tools/solver/route_map.hpp"

namespace sixty::platformer {
namespace {

using solver::Trap;

// The pit runs from x = 48 to 80. Her jump of 62 px clears three tiles, and not four.
Plan pit_of(usize depth) {
    Plan plan{.rows = std::vector<std::string>(depth, "###  ###########"), .columns = 16};
    plan.rows.insert(plan.rows.begin(), {"      G", " H    G"});
    return plan;
}

std::vector<Trap> traps_of(const Plan& plan) {
    const solver::Result result = solver::solve(
        make_game(plan), {.level = 1},
        {.hold = 8, .threads = 2, .time_limit = std::chrono::hours(1), .traps = true});
    EXPECT_TRUE(result.won() && result.traps_complete);
    return result.traps;
}

TEST(Traps, APitThatSheCanJumpOutOfIsNone) {
    EXPECT_THAT(traps_of(pit_of(3)), testing::IsEmpty());
}

TEST(Traps, ADeepPitWithSpikesIsNone) {
    Plan plan = pit_of(4);
    plan.rows.back() = "### ^###########";
    EXPECT_THAT(traps_of(plan), testing::IsEmpty());
}

TEST(Traps, ADeepPitAndItsCheckpointAreReportedWithMoviesAndMarks) {
    Plan plan = pit_of(4);
    plan.rows.back() = "###C ###########";
    const test::Scratch folder;
    write_source(folder, plan);
    const test::Finished run =
        folder.sixty("solve --allow-outside . --traps --seconds 3600 --json --map map.png");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out,
                testing::ContainsRegex(
                    R"("solved": true.*"traps": \[\{"kind": "stuck", "x": [567][0-9], "y": 200, )"
                    R"([^}]*"movie": "trap-1-1.fm2"\}, \{"kind": "checkpoint", "x": 56, "y": 200, )"
                    R"([^}]*\}\], "traps_complete": true)"));
    const auto last_line = [&](const std::string& movie) {
        const std::string trace =
            folder.sixty("replay --allow-outside . --trace hero.y,lives,mode " + movie).out;
        return trace.substr(trace.find(',', trace.rfind('\n', trace.size() - 2)));
    };
    EXPECT_EQ(last_line("trap-1-1.fm2"), ",208,5,playing\n");
    EXPECT_EQ(last_line("trap-1-2.fm2"), ",208,4,playing\n");
    EXPECT_EQ(read_png(folder / "map.png").at(56 - 11, 200), solver::trap_colour);
}

TEST(Traps, BreakingTheOnlyStepIsOne) {
    const Plan plan{.rows = {"               G", "              ##", "              ##",
                             "P           B ##", "              ##", " H            ##"},
                    .columns = 16};
    const std::vector<Trap> traps = traps_of(plan);
    ASSERT_EQ(traps.size(), 1U);
    Trial trial(plan);
    for (const LoggedFrame& frame : traps[0].log) trial.hold(frame.input.pads[0]);
    EXPECT_EQ(trial.tile(12, 10), Tile::empty);
}

// The pit's only step is at its far left, which a forward camera hides once she has gone on and
// come back.
TEST(Traps, APitWhoseWayOutHasScrolledAwayIsOne) {
    const std::string bank(20, '#');
    Plan plan{.rows = {" H" + std::string(25, ' ') + "G", "###     " + bank, "###     " + bank,
                       "####    " + bank, "####    " + bank},
              .columns = 28};
    EXPECT_THAT(traps_of(plan), testing::IsEmpty());
    plan.camera = "forward";
    EXPECT_THAT(traps_of(plan), testing::SizeIs(1));
}

// The spikes end each life in the pit long before the timer would.
TEST(Traps, ACheckpointInAPitWithSpikesIsOneThoughThePitIsNot) {
    Plan plan = pit_of(4);
    plan.rows.back() = "###C^###########";
    const std::vector<Trap> traps = traps_of(plan);
    ASSERT_EQ(traps.size(), 1U);
    EXPECT_EQ(traps[0].kind, Trap::Kind::checkpoint);
    Trial trial(plan);
    for (const LoggedFrame& frame : traps[0].log) trial.hold(frame.input.pads[0]);
    EXPECT_EQ(trial.memory().lives, 4);
    EXPECT_EQ(trial.height(), 0);
}

TEST(Traps, TheLabFindsThemAfterItHasWonEachLevel) {
    lab::LevelChecker checker(std::chrono::hours(1));
    checker.check(make_game(pit_of(4)), 0, 1);
    while (checker.results()[0].trap_search == lab::LevelCheck::TrapSearch::waiting)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    const lab::LevelCheck check = checker.results()[0];
    EXPECT_EQ(check.state, lab::LevelCheck::State::beaten);
    ASSERT_EQ(check.traps.size(), 1U);
    Trial trial(pit_of(4));
    for (const Input& input : check.traps[0].take.inputs) trial.hold(input.pads[0]);
    EXPECT_EQ(trial.height(), 0);
}

}  // namespace
}  // namespace sixty::platformer
