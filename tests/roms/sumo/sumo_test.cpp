#include <gtest/gtest.h>

#include "sixty/core/console/ram_map.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

class Sumo : public testing::Test {
protected:
    i64 value(const std::string& name) const {
        return std::ranges::find(values, name, &RamValue::name)->read(console.ram());
    }

    void run_until(Input input, const std::function<bool()>& done) {
        for (int frame = 0; frame < 2000 && !done(); ++frame) console.step(input);
    }

    Console console{loader().open("sumo")};
    std::vector<RamValue> values = list_values(console.game().program().ram);
};

TEST_F(Sumo, AHeadOnHitHandsOverTheWholeSpeed) {
    run_until({{holding(Button::right)}}, [&] { return value("beetles[1].speed[0]") != 0; });
    EXPECT_EQ(value("beetles[0].speed[0]"), 0);
    EXPECT_GT(value("beetles[1].speed[0]"), 256);
}

TEST_F(Sumo, AChargeAddsTwoPixelsAFrameLessOnePartIn24) {
    console.step({{Pad{}, holding(Button::up, Button::a)}});
    EXPECT_EQ(value("beetles[1].speed[1]"), -(16 + 512) * 23 / 24);
}

TEST_F(Sumo, ThreeFallsLoseTheMatchAndStartBeginsAnother) {
    run_until({{Pad{}, holding(Button::right)}},
              [&] { return console.outcome() != Outcome::playing; });
    EXPECT_EQ(console.outcome(), Outcome::won);
    EXPECT_EQ(value("beetles[0].points"), 3);
    run_until({}, [&] { return value("pause") == 90; });
    console.step({{Pad{}, holding(Button::start)}});
    EXPECT_EQ(std::pair(console.outcome(), value("beetles[0].points")),
              std::pair(Outcome::playing, i64{0}));
}

TEST_F(Sumo, FallingTogetherIsADraw) {
    run_until({{holding(Button::up), holding(Button::up)}}, [&] { return value("pause") != 0; });
    EXPECT_EQ(value("beetles[0].sunk") + value("beetles[1].sunk"), 2);
    EXPECT_EQ(value("beetles[0].points") + value("beetles[1].points"), 0);
}

}  // namespace
}  // namespace sixty::test
