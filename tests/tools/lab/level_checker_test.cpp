#include "sixty/tools/lab/model/level_checker.hpp"

#include <gtest/gtest.h>

#include "sixty/core/console/console.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::lab {
namespace {

TEST(LevelChecker, DropsASearchInProgressWhenTheGameChanges) {
    LevelChecker checker(std::chrono::hours(1));
    checker.check(test::loader().open("maze"), 0, 1);
    while (checker.results()[0].state == LevelCheck::State::waiting) std::this_thread::yield();

    const Game game = test::loader().open("platformer");
    checker.check(game, 0, 1);
    while (checker.results()[0].state < LevelCheck::State::beaten) std::this_thread::yield();
    ASSERT_EQ(checker.results().size(), game.rules().levels.size());
    Console console(game, {.level = 1});
    const Take take = checker.results()[0].take;
    for (const Input& input : take.inputs) console.step(input);
    EXPECT_EQ(console.outcome(), Outcome::won);
}

}  // namespace
}  // namespace sixty::lab
