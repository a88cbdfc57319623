#include "sixty/tools/lab/model/level_checker.hpp"

#include <gtest/gtest.h>

#include "sixty/core/console/console.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::lab {
namespace {

TEST(LevelChecker, DropsASearchInProgressWhenTheGameChanges) {
    LevelChecker checker;
    checker.check(test::loader().open("platformer"), 0, 1);
    while (checker.results()[0].state == LevelCheck::State::waiting) std::this_thread::yield();

    const Game maze = test::loader().open("maze");
    checker.check(maze, 0, 1);
    while (checker.results()[0].state < LevelCheck::State::beaten) std::this_thread::yield();
    ASSERT_EQ(checker.results().size(), maze.rules().levels.size());
    Console console(maze, {.level = 1});
    const Take take = checker.results()[0].take;
    for (const Input& input : take.inputs) console.step(input);
    EXPECT_EQ(maze.program().evaluate(maze.cartridge(), {}, console.ram()).value.verdict,
              Evaluation::Verdict::won);
}

}  // namespace
}  // namespace sixty::lab
