#include "sixty/tools/solver/condition.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

u32 shortfall(std::string_view text) {
    Ram ram;
    auto& memory = ram.as<dot::Memory>();
    memory.x = pixels(10) + Fixed::from_raw(128);
    memory.presses = {3, 0};
    return solver::Condition(text, dot::program.ram).distance(ram);
}

TEST(Condition, ComparesFieldsInTheirOwnUnits) {
    for (const char* const holds : {"dot.x == 10.5", "dot.x>10", " dot.x <= 10.5 ", "dot.x >= -3",
                                    "presses[0] != 2", "presses[1] < 1", "outcome == playing"})
        EXPECT_EQ(shortfall(holds), 0U) << holds;
    for (const char* const fails : {"dot.x == 10", "dot.x > 10.5", "dot.x < 10.5", "dot.x >= 10.75",
                                    "presses[0] != 3", "presses[0] <= 2", "outcome == won"})
        EXPECT_GT(shortfall(fails), 0U) << fails;
    EXPECT_LT(shortfall("dot.x >= 20"), shortfall("dot.x >= 30"));
}

TEST(Condition, BindsAndMoreTightlyThanOr) {
    EXPECT_EQ(shortfall("presses[0] == 3 || dot.x > 50 && dot.x < 0"), 0U);
    EXPECT_GT(shortfall("(presses[0] == 3 || dot.x > 50) && dot.x < 0"), 0U);
}

TEST(Condition, SaysWhatIsWrong) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {" ", "needs a RAM field at its end"},
        {"dot.y > 1", "dot.x"},
        {"dot.x = 1", "needs one of < <= == != >= > at `= 1`"},
        {"dot.x >", "needs a value at its end"},
        {"dot.x > far", "compares dot.x with `far`"},
        {"outcome == wan", "won"},
        {"(dot.x > 1", "needs ) at its end"},
        {"dot.x > 1 and dot.x < 2", "needs && or || at `and dot.x < 2`"},
        {std::string(1001, '('), "more than 1000 characters"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_THAT(error_of([&text = text] { shortfall(text); }), testing::HasSubstr(message));
}

}  // namespace
}  // namespace sixty::test
