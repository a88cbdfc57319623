// The adventure has no built-in code, so these tests read and write its RAM by name.
#include <gtest/gtest.h>

#include "sixty/core/console/ram_map.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty::test {
namespace {

class Adventure : public testing::Test {
protected:
    const RamValue& value(const std::string& name) const {
        return *find_by(values, &RamValue::name, name);
    }
    int byte(const std::string& name) const { return ram.read<u8>(value(name).offset); }
    std::pair<int, int> place_of(const std::string& name) const {
        return {ram.read<i32>(value(name + ".x").offset) >> 8,
                ram.read<i32>(value(name + ".y").offset) >> 8};
    }

    void put_hero(int x, int y) {
        ram.write<i32>(value("hero.x").offset, x * 256);
        ram.write<i32>(value("hero.y").offset, y * 256);
    }

    void go_to(std::string_view object_class) {
        const Box box = box_of(
            *std::ranges::find(game.rules().objects, object_class, [&](const ObjectRecord& object) {
                return game.program().schema.object_classes[object.object_class].name;
            }));
        put_hero(box.centre_x(), box.bottom);
    }

    void hold(Pad pad, int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) ASSERT_FALSE(game.step(ram, {{pad}}));
    }

    Game game = loader().open("adventure");
    std::vector<RamValue> values = list_values(game.program().ram);
    Ram ram = game.power_on({.level = 1}).value;
};

TEST_F(Adventure, RunsOnTheCpuFromAtMost200Lines) {
    EXPECT_TRUE(game.program().can_fault());
    ASSERT_EQ(files_under(source_path("roms/adventure/rules")).size(), 1);
    EXPECT_LE(
        std::ranges::count(read_file(source_path("roms/adventure/rules/adventure.cpp")), '\n'),
        200);
}

// The gate's cells are in row 10, and she is 10 px deep.
TEST_F(Adventure, TheGateOpensOnlyToTheKey) {
    put_hero(376, 200);
    hold(holding(Button::up), 40);
    EXPECT_EQ(place_of("hero").second, 11 * 16 + 10);
    go_to("key");
    hold({}, 5);
    EXPECT_EQ(byte("keys"), 1);
    put_hero(376, 200);
    hold(holding(Button::up), 90);
    EXPECT_EQ(std::pair(byte("doors"), outcome_of(ram)), std::pair(1, Outcome::won));
}

TEST_F(Adventure, TheSwordBeatsAnEnemyThatWouldHaveHurtHer) {
    const Ram start = ram;
    for (const bool swings : {false, true}) {
        ram = start;
        go_to("wasp");
        put_hero(place_of("hero").first, place_of("hero").second - 16);
        hold(swings ? holding(Button::b) : Pad{}, 20);
        EXPECT_EQ(byte("hearts"), swings ? 5 : 4);
    }
}

TEST_F(Adventure, TalkingHoldsTheGameUntilTheBoxIsClosed) {
    go_to("folk");
    const auto before = place_of("hero");
    hold(holding(Button::a));
    hold(holding(Button::down), 60);
    EXPECT_EQ(place_of("hero"), before);
    hold(holding(Button::a));
    hold(holding(Button::down), 2);
    EXPECT_GT(place_of("hero").second, before.second);
}

TEST_F(Adventure, ALanternSavesAndStartGoesOnFromThereButSelectBeginsAnew) {
    const auto start = place_of("hero");
    go_to("key");
    hold({});
    const Ram unsaved = ram;
    go_to("lantern");
    hold({});
    const auto lantern = place_of("hero");
    const std::vector battery(game.battery(ram).begin(), game.battery(ram).end());
    EXPECT_EQ(game.merge_batteries(game.battery(unsaved), battery), battery);

    for (const Button button : {Button::start, Button::select}) {
        ram = game.power_on({.battery = battery}).value;
        hold(holding(button));
        EXPECT_EQ(std::pair(place_of("hero"), byte("keys")),
                  button == Button::start ? std::pair(lantern, 1) : std::pair(start, 0));
    }
}

}  // namespace
}  // namespace sixty::test
