// Small levels made to mislead the solver.
#include <gmock/gmock.h>

#include "sixty/tests/roms/platformer/trial.hpp"
#include "sixty/tools/solver/route_map.hpp"

namespace sixty::platformer {
namespace {

using testing::HasSubstr;

// Only a very slow machine would meet the default time limit.
solver::Result solve(const Plan& plan, int threads = 2) {
    return solver::solve(make_game(plan), {.level = 1},
                         {.hold = 8, .threads = threads, .time_limit = std::chrono::hours(1)});
}

int leftmost(const solver::Result& result) {
    return std::ranges::min(result.route).x;
}

Plan wall_of(usize tiles) {
    Plan plan{.rows = std::vector<std::string>(tiles, "          #"), .columns = 20};
    plan.rows.back() = "  H       #      G";
    return plan;
}

const Plan dead_end = {.rows = {"         #################", "                         #",
                                "       ##                #", "                         #",
                                "    ##                   #", "              H          # G"},
                       .columns = 30};

TEST(Solving, BacksOutOfADeadEndThatPointsAtTheGoal) {
    const solver::Result result = solve(dead_end);
    EXPECT_TRUE(result.won());
    EXPECT_LT(leftmost(result), 7 * 16);
}

TEST(Solving, FindsAClimbThatStartsBackwards) {
    const solver::Result result =
        solve({.rows = {"                  G", "        ############", "                   #",
                        "                   #", "    ##             #", "                   #",
                        "                   #", "##                 #", "                   #",
                        "                 H #"},
               .columns = 20});
    EXPECT_TRUE(result.won());
    EXPECT_LT(leftmost(result), 3 * 16);
}

TEST(Solving, FetchesHoneyFromFarBehindToBreakARoof) {
    const std::string gap(30, ' ');
    const solver::Result result =
        solve({.rows = {gap + "     G", std::string(33, '#') + "BB#", gap + "     #",
                        gap + "     #", "  P" + gap + "##", gap + "   ###", gap + "H ####"},
               .columns = 36});
    ASSERT_TRUE(result.won());
    EXPECT_LT(leftmost(result), 3 * 16);
}

TEST(Solving, RevealsHiddenBlocksToClimb) {
    Plan plan = wall_of(9);
    plan.rows[3][5] = plan.rows[6][4] = '1';
    EXPECT_TRUE(solve(plan).won());
}

TEST(Solving, CountsTheWalkUpToAWallAsProgress) {
    // She starts at x = 40, the wall stops her at 235, and the goal begins at 272.
    Plan plan{.rows = std::vector<std::string>(13, "               #"), .columns = 20};
    plan.rows.back() = "  H            # G";
    const solver::Result result = solve(plan);
    EXPECT_EQ(result.ending, solver::Ending::out_of_states);
    EXPECT_NEAR(result.progress.percent, 100 * (235 - 40) / (272.0 - 40), 3);
}

TEST(Solving, CoinsDoNotMultiplyTheStates) {
    Plan plan = wall_of(4);
    const u64 without = solve(plan).progress.states;
    // These could be taken in 64 combinations.
    plan.rows[0].replace(1, 6, "$$$$$$");
    const solver::Result result = solve(plan);
    EXPECT_EQ(result.ending, solver::Ending::out_of_states);
    EXPECT_LT(result.progress.states, 2 * without);
}

TEST(Solving, CrossesOpenGroundWithFewStatesForEachStride) {
    const solver::Result result =
        solve({.rows = {"H" + std::string(198, ' ') + "G"}, .columns = 200});
    ASSERT_TRUE(result.won());
    // A full batch would expand 192 states for each stride, and keep more.
    EXPECT_LT(result.progress.states, 192 * result.log.size() / 8);
}

TEST(Solving, SaysWhetherTimeOrStatesRanOut) {
    const test::Scratch folder;
    write_source(folder, wall_of(4));
    const auto out = [&](const std::string& options) {
        return folder.sixty("solve --allow-outside . --hold 8 " + options).out;
    };
    EXPECT_THAT(out("--seconds 3600"), HasSubstr("(found no more states)"));
    EXPECT_THAT(out("--seconds 3600 --json"), HasSubstr(R"("ending": "out_of_states")"));
    EXPECT_THAT(out("--seconds 0.001"), HasSubstr("(ran out of time)"));
    EXPECT_THAT(out("--seconds 0.001 --json"), HasSubstr(R"("ending": "out_of_time")"));
}

TEST(Solving, ReachesAGoalOfItsOwnAndGoesOnFromThatMovie) {
    const test::Scratch folder;
    write_source(folder, {.rows = {"$$ H            G"}, .columns = 20});
    const auto run = [&](const std::string& command) {
        return folder.sixty(command + " --allow-outside");
    };
    EXPECT_EQ(run("solve . --until 'hero.x >= 100 && coins >= 2' -o part.fm2").status, 0);
    EXPECT_THAT(run("replay . part.fm2").out, HasSubstr("playing"));
    EXPECT_EQ(run("solve . --from part.fm2 -o part.fm2").status, 2);
    EXPECT_EQ(run("solve . --from part.fm2 -o whole.fm2").status, 0);
    const std::string trace = " --trace hero.x,coins,outcome";
    EXPECT_THAT(run("replay . whole.fm2" + trace).out,
                testing::AllOf(testing::StartsWith(run("replay . part.fm2" + trace).out),
                               testing::EndsWith(",2,won\n")));
}

TEST(Solving, AGoalThatIsOnlyANameIsSoughtAlongTheWayToTheLevelsOwn) {
    const Game game = make_game({.rows = {"H" + std::string(398, ' ') + "G"}, .columns = 400});
    const auto states = [&](const std::string& until) {
        const auto result = solver::solve(
            game, {.level = 1}, {.hold = 8, .time_limit = std::chrono::hours(1), .until = until});
        EXPECT_TRUE(result.won());
        return result.progress.states;
    };
    EXPECT_LT(states("mode == cleared"), 2 * states(""));
}

// Each level is solved as it is, and then shown to need its piece by taking that away.
TEST(Solving, WinsALevelThatNeedsEachKindOfTerrain) {
    struct Case {
        Plan plan;
        char piece;
        char without;
    };
    const std::vector<Case> cases = {
        {{.rows = {"        G", "      /###", "     /####", "    /#####", "H  /######"}}, '/', ' '},
        {{.rows = {"         G", "      =###", "      =###", "      =###", "      =###",
                   "H     =###"}},
         '=',
         ' '},
        {{.rows = {"         G", "     ~~###", "     ~~###", "     ~~###", "     ~~###",
                   "H    ~~###"}},
         '~',
         ' '},
        {{.rows = {"        #", "        #", "        #", "        D", "k    H  D G"}}, 'k', ' '},
        {{.rows = {"        #", "        #", "        #", "        O", "!    H  O G"}}, '!', ' '},
        {{.rows = {"          G", "         ###", "         ###", "      oo ###", "         ###",
                   "!    H   ###"}},
         '!',
         ' '},
        {{.rows = {" H", "%%%#############", "", "", "", "        G"}}, '%', '#'},
    };
    for (Case test_case : cases) {
        Plan& plan = test_case.plan;
        plan.columns = 16;
        EXPECT_TRUE(solve(plan).won()) << test_case.piece;
        if (test_case.piece == '/') continue;  // Without its slopes, a hill is still stairs.
        for (std::string& row : plan.rows)
            std::ranges::replace(row, test_case.piece, test_case.without);
        EXPECT_EQ(solve(plan).ending, solver::Ending::out_of_states) << test_case.piece;
    }
}

TEST(Solving, CrossesIceAndConveyorsAndRidesAWaitingPlatformAlongAPath) {
    EXPECT_TRUE(
        solve({.rows = {"H                          G"}, .floor = "#IIII    II    {{{{    }}"})
            .won());
    EXPECT_TRUE(solve({.rows = {"H                              G"},
                       .floor = "####" + std::string(24, ' '),
                       .objects = path(7, "polyline", "88,208 240,120 420,208") +
                                  object("platform", 0, 0, {{"path", 7}, {"waits", 1}}, 32)})
                    .won());
}

TEST(Solving, GivesTheSameMovieOnAnyNumberOfThreads) {
    const InputLog log = solve(dead_end, 1).log;
    for (const int threads : {2, 3, 8}) EXPECT_EQ(solve(dead_end, threads).log, log) << threads;
}

TEST(Solving, GetsOverAWallOfThreeTilesWithAMovieThatReplays) {
    const test::Scratch folder;
    write_source(folder, wall_of(3));
    const test::Finished run = folder.sixty("solve --allow-outside . -o won.fm2 --json");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, HasSubstr(R"({"solved": true, "levels": [{"level": 1, "solved": true)"));
    EXPECT_THAT(folder.sixty("replay --allow-outside . won.fm2 --json").out,
                HasSubstr(R"("outcome": "won", "unchecked_frames": 0, "desync_frame": null)"));

    EXPECT_EQ(folder.sixty("solve --allow-outside . -o won.fm2").status, 0)
        << "it replaces its own movie";
    folder.write("mine.fm2", "version 3\n");
    EXPECT_EQ(folder.sixty("solve --allow-outside . -o mine.fm2").status, 2);
    EXPECT_EQ(folder.read("mine.fm2"), "version 3\n");
}

TEST(Solving, FailsAtAWallOfFourAndTheMapShowsThatWall) {
    const test::Scratch folder;
    write_source(folder, wall_of(4));
    const test::Finished run =
        folder.sixty("solve --allow-outside . --hold 4 -o best.fm2 --map map.png");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("not found within the limits"),
                                        testing::ContainsRegex("to \\(1[45][0-9], ")));
    EXPECT_THAT(folder.sixty("replay --allow-outside . best.fm2").out, HasSubstr("playing"));

    const Image map = read_png(folder / "map.png");
    ASSERT_EQ(std::pair(map.width, map.height), std::pair(320, 240));
    int last_reached = 0;
    std::set<int> ring_columns;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (map.at(x, y) == solver::reached_colour) last_reached = std::max(last_reached, x);
            if (map.at(x, y) == solver::stopped_colour) ring_columns.insert(x);
        }
    }
    // The wall's face is at x = 160.
    EXPECT_EQ(last_reached, 154);
    EXPECT_NEAR(*ring_columns.begin() + 10, 152, 8) << "the ring is in the column before the wall";
}

}  // namespace
}  // namespace sixty::platformer
