#include <gtest/gtest.h>

#include "sixty/roms/maze/rules/round.hpp"
#include "sixty/roms/maze/rules/targets.hpp"
#include "sixty/tests/roms/maze/trial.hpp"

namespace sixty::maze {
namespace {

bool is_waiting(Trial& trial, Role role) {
    return trial.ghost(role).state == Ghost::State::waiting;
}

// How many dots have been eaten when each of the three leaves.
std::vector<int> dots_at_release(Trial& trial) {
    trial.hide_hero();
    std::vector<int> totals;
    int dots = 0;
    for (const Role role : {Role::ambusher, Role::flanker, Role::shy}) {
        for (trial.wait(1); is_waiting(trial, role) && dots < 120; ++dots) trial.feed();
        totals.push_back(dots);
    }
    return totals;
}

TEST(Pen, OnlyTheFirstWaitingGhostCountsDots) {
    for (const auto& [level, totals] :
         std::map<u16, std::vector<int>>{{1, {0, 30, 90}}, {2, {0, 0, 50}}, {3, {0, 0, 0}}}) {
        Trial trial(level);
        EXPECT_FALSE(is_waiting(trial, Role::leader));
        EXPECT_EQ(dots_at_release(trial), totals) << level;
    }
}

TEST(Pen, AfterADeathASharedCounterRulesUntil32) {
    for (const auto& [level, last] : std::map<u16, int>{{3, 32}, {2, 32 + 50 - 5}}) {
        Trial trial(level);
        trial.ghost(Role::shy).dots = 5;
        World world = trial.world();
        begin_round_after_death(world);
        EXPECT_EQ(dots_at_release(trial), (std::vector{7, 17, last})) << level;
    }
}

TEST(Pen, GoingWithoutADotFreesTheNextAndBoostsWaitForTheLast) {
    for (const auto& [level, frames] : std::map<u16, int>{{4, 240}, {5, 180}}) {
        Trial trial(level);
        World world = trial.world();
        begin_round_after_death(world);
        trial.hide_hero();
        trial.memory().dots_left = 5;
        for (const Role role : {Role::ambusher, Role::flanker, Role::shy}) {
            EXPECT_EQ(boost_of(world), 0);
            EXPECT_EQ(trial.wait_until([&] { return !is_waiting(trial, role); }), frames);
        }
        EXPECT_EQ(boost_of(world), 2);
    }
}

TEST(Pen, AGhostLeavesAtHalfAPixelAFrameLeftwardOrRightwardIfTheModeChanged) {
    Trial trial;
    trial.hide_hero();
    const auto roams = [&](Role role) {
        return [&trial, role] { return trial.ghost(role).state == Ghost::State::roaming; };
    };
    // It is 20 px to the lane, and one more step to set off.
    EXPECT_EQ(trial.wait_until(roams(Role::ambusher)), 42);
    EXPECT_EQ(trial.ghost(Role::ambusher).mover.heading, Heading::left);
    trial.wait_until(roams(Role::shy));
    ASSERT_EQ(trial.round().phase, 1);
    EXPECT_EQ(trial.ghost(Role::shy).mover.heading, Heading::right);
}

TEST(Pen, NumbersOfDotsScaleWithTheMaze) {
    const int dots = Trial().memory().dots_left;
    Trial trial(1, make_game({.tuning = {{"standard_dots", std::to_string(2 * dots)}}}));
    EXPECT_EQ(dots_at_release(trial), (std::vector{0, 15, 45}));
    for (const int remaining : {11, 10}) {
        trial.memory().dots_left = static_cast<u16>(remaining);
        EXPECT_EQ(boost_of(trial.world()), remaining == 10 ? 1 : 0);
    }
}

}  // namespace
}  // namespace sixty::maze
