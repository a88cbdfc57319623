#include "sixty/tools/lab/model/field_list.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"

namespace sixty::lab {
namespace {

TEST(FieldList, AFilterIgnoresTheLetterCaseOfBothSides) {
    EXPECT_TRUE(matches_filter("hero.speedX", "speedX"));
    EXPECT_TRUE(matches_filter("hero.speedX", "speedx"));
    EXPECT_TRUE(matches_filter("hero.speedX", "HERO"));
    EXPECT_TRUE(matches_filter("hero.speedX", ""));
    EXPECT_FALSE(matches_filter("hero.speedX", "speedY"));
}

TEST(FieldList, FollowsAChangeOfProgram) {
    const Game sumo = test::loader().open("sumo");
    FieldList list;
    EXPECT_TRUE(list.update(sumo));
    EXPECT_FALSE(list.update(sumo));
    std::vector<std::string> names;
    for (const usize index : list.search("Sunk")) names.push_back(list.values()[index].name);
    EXPECT_THAT(names, testing::ElementsAre("beetles[0].sunk", "beetles[1].sunk"));

    EXPECT_TRUE(list.update(test::loader().open("maze")));
    EXPECT_THAT(list.search("sunk"), testing::IsEmpty());
}

}  // namespace
}  // namespace sixty::lab
