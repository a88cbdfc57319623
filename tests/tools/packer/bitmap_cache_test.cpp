#include "sixty/tools/packer/bitmap_cache.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"
#include "sixty/tools/packer/problems.hpp"

namespace sixty::test {
namespace {

TEST(BitmapCache, ArtPastTheLimitIsOneProblemThatNamesTheFileThatPassedIt) {
    BitmapCache cache{SourceFolder()};
    Problems problems;
    for (const char* const file : {"a.png", "b.png", "c.png", "d.png"})
        problems.attempt([&] { cache.spend(40'000'000, file); });
    const std::string message = error_of([&] { problems.throw_if_any(); });
    EXPECT_THAT(message, testing::StartsWith("b.png: takes the art past its limit of 67 million"));
    EXPECT_THAT(message, testing::Not(testing::HasSubstr("\n")));
}

}  // namespace
}  // namespace sixty::test
