#include <gtest/gtest.h>

#include "sixty/roms/maze/rules/targets.hpp"
#include "sixty/tests/roms/maze/trial.hpp"

namespace sixty::maze {
namespace {

using State = Ghost::State;

Trial chasing(GridCell hero, Heading heading, const Game& game = Trial::plain_game()) {
    Trial trial(1, game);
    trial.round().phase = 1;
    trial.place_hero(hero, heading);
    return trial;
}

Trial lone_leader(GridCell cell, Heading heading, u16 level = 1) {
    Trial trial(level);
    trial.bench_ghosts();
    trial.hide_hero();
    trial.place_ghost(Role::leader, cell, heading);
    return trial;
}

Heading exit_of(Trial& trial, Role role, GridCell cell, Heading arriving) {
    World world = trial.world();
    return choose_exit(world, role, cell, arriving);
}

TEST(Targets, InChaseAreTheDocumentedOnes) {
    Trial trial = chasing({10, 6}, Heading::right);
    trial.place_ghost(Role::leader, {6, 3}, Heading::left);
    EXPECT_EQ(target_of(trial.world(), Role::leader), (GridCell{10, 6}));
    EXPECT_EQ(target_of(trial.world(), Role::ambusher), (GridCell{14, 6}));
    EXPECT_EQ(target_of(trial.world(), Role::flanker), (GridCell{2 * 12 - 6, 2 * 6 - 3}));
    trial.place_ghost(Role::shy, {18, 6}, Heading::left);
    EXPECT_EQ(target_of(trial.world(), Role::shy), (GridCell{10, 6})) << "exactly 8 away";
    trial.place_ghost(Role::shy, {17, 3}, Heading::left);
    EXPECT_EQ(target_of(trial.world(), Role::shy), (GridCell{0, 29})) << "the root of 58";
}

TEST(Targets, AheadOfAHeroGoingUpIsAlsoToTheLeftUnlessTheCartridgeSaysNot) {
    Trial trial = chasing({6, 8}, Heading::up);
    trial.place_ghost(Role::leader, {6, 3}, Heading::left);
    EXPECT_EQ(target_of(trial.world(), Role::ambusher), (GridCell{2, 4}));
    EXPECT_EQ(target_of(trial.world(), Role::flanker), (GridCell{2, 9}));
    Trial mended = chasing({6, 8}, Heading::up, make_game({.tuning = {{"up_quirk", "false"}}}));
    EXPECT_EQ(target_of(mended.world(), Role::ambusher), (GridCell{6, 4}));
}

TEST(Junctions, EachGhostTakesTheExitNearestItsOwnTarget) {
    // All come into the crossroads at (6, 6) going down, with the hero at (9, 8) going down.
    Trial trial = chasing({9, 8}, Heading::down);
    trial.place_ghost(Role::leader, {22, 13}, Heading::up);
    trial.place_ghost(Role::shy, {6, 5}, Heading::down);
    const auto choices = [&] {
        std::vector<Heading> exits(ghost_count);
        for (int role = 0; role < 4; ++role)
            exits[role] = exit_of(trial, static_cast<Role>(role), {6, 6}, Heading::down);
        return exits;
    };
    // The targets are (9, 8), (9, 12), (-4, 7) and (0, 29).
    EXPECT_EQ(choices(),
              (std::vector{Heading::right, Heading::down, Heading::left, Heading::down}));
    trial.round().phase = 0;
    EXPECT_EQ(choices(),
              (std::vector{Heading::right, Heading::left, Heading::down, Heading::down}));
}

TEST(Junctions, TiesGoUpLeftDownRightAndNeverBack) {
    Trial trial = chasing({6, 6}, Heading::left);
    EXPECT_EQ(exit_of(trial, Role::leader, {6, 6}, Heading::right), Heading::up);
    EXPECT_EQ(exit_of(trial, Role::leader, {6, 6}, Heading::down), Heading::left);
    trial.place_hero({9, 9}, Heading::left);
    EXPECT_EQ(exit_of(trial, Role::leader, {6, 6}, Heading::right), Heading::down);
    trial.place_hero({1, 6}, Heading::left);
    EXPECT_EQ(exit_of(trial, Role::leader, {6, 6}, Heading::right), Heading::up);
}

TEST(Junctions, ABannedUpwardTurnIsTakenOnlyInFright) {
    Trial trial = chasing({13, 3}, Heading::left);
    EXPECT_EQ(exit_of(trial, Role::leader, {13, 6}, Heading::right), Heading::right);
    trial.ghost().frightened = 1;
    // Draws of up, left and down all rotate clockwise to up, so that is three in four.
    int ups = 0;
    for (int draw = 0; draw < 2000; ++draw)
        ups += exit_of(trial, Role::leader, {13, 6}, Heading::right) == Heading::up ? 1 : 0;
    EXPECT_NEAR(ups, 1500, 60);
}

TEST(Junctions, TheChoiceIsMadeOneCellEarlyAndTheTurnAtTheCentre) {
    Trial trial = chasing({6, 3}, Heading::up);
    trial.bench_ghosts();
    trial.place_ghost(Role::leader, {3, 6}, Heading::right);
    trial.wait_until([&] { return trial.ghost().mover.cell() == GridCell{5, 6}; });
    trial.place_hero({6, 15}, Heading::down);
    trial.wait_until([&] { return trial.ghost().mover.heading != Heading::right; });
    EXPECT_EQ(std::pair(trial.ghost().mover.heading, int{trial.ghost().mover.x}),
              std::pair(Heading::up, 51));
}

int percent_speed(Trial trial) {
    const int from = trial.ghost().mover.x;
    trial.wait(16);
    return ((trial.ghost().mover.x - from) * 256 + trial.ghost().mover.subpixels) / 16 * 100 / 320;
}

TEST(GhostSpeeds, FollowTheTable) {
    for (const auto& [level, figures] :
         std::map<u16, std::array<int, 5>>{{1, {75, 50, 40, 80, 85}},
                                           {2, {85, 55, 45, 90, 95}},
                                           {4, {85, 55, 45, 90, 95}},
                                           {5, {95, 60, 50, 100, 105}},
                                           {20, {95, 60, 50, 100, 105}},
                                           {21, {95, 95, 50, 100, 105}}}) {
        Trial plain = lone_leader({2, 3}, Heading::right, level);
        plain.memory().dots_left = 200;
        Trial frightened = plain;
        frightened.ghost().frightened = 1;
        Trial first = plain;
        first.memory().dots_left = static_cast<u16>(plain.world().settings.boost_dots[0]);
        Trial second = plain;
        second.memory().dots_left = 1;
        EXPECT_EQ((std::array{percent_speed(plain), percent_speed(frightened),
                              percent_speed(lone_leader({2, 11}, Heading::right, level)),
                              percent_speed(first), percent_speed(second)}),
                  figures)
            << level;
    }
}

TEST(Boosts, BeginAtTheTablesDotsAndKeepTheLeaderChasing) {
    const std::array dots = {20, 30, 40, 40,  40,  50,  50,  50,  60,  60, 60,
                             80, 80, 80, 100, 100, 100, 100, 120, 120, 120};
    for (u16 level = 1; level <= 21; ++level) {
        Trial trial(level);
        const int first = dots[level - 1];
        for (const auto& [remaining, boost] :
             {std::pair{first + 1, 0}, {first, 1}, {first / 2 + 1, 1}, {first / 2, 2}}) {
            trial.memory().dots_left = static_cast<u16>(remaining);
            EXPECT_EQ(boost_of(trial.world()), boost) << level;
            EXPECT_EQ(target_of(trial.world(), Role::leader),
                      (boost == 0 ? GridCell{25, 0} : GridCell{15, 15}));
        }
    }
}

TEST(ModeClock, SwitchesOnTheTablesFrames) {
    for (const auto& [level, seconds] :
         std::map<u16, std::array<int, 7>>{{1, {7, 20, 7, 20, 5, 20, 5}},
                                           {2, {7, 20, 7, 20, 5, 1033, 0}},
                                           {5, {5, 20, 5, 20, 5, 1037, 0}}}) {
        Trial trial(level);
        trial.hide_hero();
        for (int phase = 0; phase < 7; ++phase) {
            EXPECT_EQ(trial.wait_until([&] { return trial.round().phase != phase; }, 70000),
                      std::max(seconds[phase] * 60, 1));
        }
        EXPECT_EQ(trial.wait_until([&] { return trial.world().scattering(); }), -1);
    }
}

TEST(Reversals, ComeOnEnteringTheNextCellAfterASwitchOrAPowerDotButNotAtTheEndOfFright) {
    for (const int cause : {0, 1, 2}) {
        // On level 17 a power dot only reverses.
        Trial trial = lone_leader({8, 3}, Heading::right, 17);
        if (cause == 0) trial.round().phase_frames = 299;
        if (cause == 1) trial.feed(Tile::power);
        if (cause == 2) trial.round().fright_frames = 1;
        int furthest = 0;
        for (int frame = 0; frame < 16; ++frame) {
            trial.wait(1);
            furthest = std::max(furthest, trial.ghost().mover.cell().column);
        }
        EXPECT_EQ(trial.ghost().mover.heading, cause == 2 ? Heading::right : Heading::left);
        EXPECT_EQ(furthest, cause == 2 ? 10 : 9);
        EXPECT_EQ(trial.ghost().frightened, 0);
    }
}

TEST(Fright, LastsAndFlashesAsTheTableSaysAndPausesTheClock) {
    const std::array seconds = {6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0};
    for (u16 level = 1; level <= 21; ++level) {
        Trial trial = lone_leader({8, 3}, Heading::right, level);
        trial.feed(Tile::power);
        std::string looks = "b";
        while (trial.ghost().frightened != 0) {
            looks += fright_is_flashing({trial.game().rules(), trial.memory()}) ? 'w' : 'b';
            trial.wait(1);
        }
        int flashes = 0;
        for (usize at = 0; (at = looks.find("bw", at)) != std::string::npos; ++at) ++flashes;
        const int expected = seconds[level - 1];
        EXPECT_EQ(std::ssize(looks) - 1, expected * 60) << level;
        EXPECT_EQ(flashes, expected > 1 ? 5 : 3 * expected) << level;
        EXPECT_TRUE(expected == 0 ||
                    looks.ends_with('w' + std::string(14, 'b') + std::string(14, 'w')));
        EXPECT_EQ(trial.round().phase_frames, 1U);
    }
}

TEST(Eyes, FindThePenFromEveryLaneOfEveryMazeAtTwoPixelsAFrame) {
    const Game game = test::loader().open("maze");
    for (u16 level = 1; level <= 4; ++level) {
        Trial fresh(level, game);
        fresh.bench_ghosts();
        fresh.place_hero({0, 0}, Heading::left);
        const Layout& layout = fresh.world().layout;
        const auto steps = layout.steps_from(layout.doorstep.cell());
        ASSERT_GT(std::ssize(steps) - std::ranges::count(steps, Layout::unreachable), 200);
        for (usize number = 0; number < cell_count; ++number) {
            if (steps[number] == Layout::unreachable) continue;
            Trial trial = fresh;
            trial.place_ghost(Role::leader, cell_numbered(number), headings[number % 4]);
            trial.ghost().state = State::eyes;
            ASSERT_NEAR(trial.wait_until([&] { return trial.ghost().state == State::entering; }),
                        steps[number] * 4, 3);
            ASSERT_GT(trial.wait_until([&] { return trial.ghost().state == State::roaming; }, 200),
                      0);
        }
    }
}

TEST(Ghosts, GoThroughTunnelsWithTheirHeadingKept) {
    Trial trial = lone_leader({0, 11}, Heading::left);
    EXPECT_EQ(trial.wait_until([&] { return trial.ghost().mover.x == 255; }), 8);
    EXPECT_EQ(trial.ghost().mover.heading, Heading::left);
}

TEST(Collision, SwappingCellsCountsUnlessTheCartridgeAsksForTheQuirk) {
    for (const bool quirk : {false, true}) {
        Trial trial(1, make_game({.tuning = {{"pass_through_quirk", quirk ? "true" : "false"}}}));
        trial.clear_dots();
        trial.place_hero({8, 3}, Heading::right);
        trial.place_ghost(Role::leader, {9, 3}, Heading::left);
        trial.hero().x = 71;
        trial.ghost().mover.x = 72;
        trial.ghost().mover.subpixels = 255;
        trial.wait(1);
        ASSERT_EQ(std::pair(trial.hero().cell().column, trial.ghost().mover.cell().column),
                  std::pair(9, 8));
        EXPECT_EQ(trial.memory().mode, quirk ? Mode::playing : Mode::dying);
    }
}

}  // namespace
}  // namespace sixty::maze
