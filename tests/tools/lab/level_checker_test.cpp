#include "sixty/tools/lab/model/level_checker.hpp"

#include <gtest/gtest.h>

#include "sixty/tests/support/games.hpp"

namespace sixty::lab {
namespace {

TEST(LevelChecker, DropsASearchInProgressWhenTheGameChanges) {
    LevelChecker checker;
    for (const char* const name : {"platformer", "maze"}) {
        const Game game = test::loader().open(name);
        checker.check(game, 0, 1);
        while (checker.results()[0].state == LevelCheck::State::waiting) std::this_thread::yield();
        EXPECT_EQ(checker.results().size(), game.rules().levels.size());
    }
}

}  // namespace
}  // namespace sixty::lab
