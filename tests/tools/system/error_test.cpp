#include "sixty/tools/system/error.hpp"

#include <gtest/gtest.h>

namespace sixty::test {
namespace {

TEST(Suggest, ListsTheChoicesUnlessThereAreHundreds) {
    std::vector<std::string> names = {"frame", "lives"};
    EXPECT_EQ(suggest("system.frame", names), "Use one of: frame, lives");
    for (int index = 0; index < 300; ++index) names.push_back(fmt::format("x[{}]", index));
    EXPECT_EQ(suggest("system.frame", names), "Of the 302 there are, the nearest is \"frame\"");
    EXPECT_EQ(suggest("live", names), "Did you mean \"lives\"?");
}

}  // namespace
}  // namespace sixty::test
