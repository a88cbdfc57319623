#include "sixty/core/console/ram_migration.hpp"

#include <gmock/gmock.h>

#include "sixty/core/replay/timeline.hpp"
#include "sixty/tests/support/games.hpp"
#include "sixty/tools/formats/saves.hpp"
#include "sixty/tools/loader/battery_file.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::test {
namespace {

namespace before {

enum class Mood : u8 { calm, cross };

struct Memory {
    System system;
    i32 SIXTY_FIELD(x);
    std::array<u8, 2> SIXTY_FIELD(slots);
    Mood SIXTY_FIELD(mood);
    u8 SIXTY_FIELD(gone);
};

}  // namespace before

namespace after {

enum class Mood : u8 { asleep, calm, cross };

struct Memory {
    System system;
    u8 SIXTY_FIELD(added);
    Mood SIXTY_FIELD(mood);
    std::array<u16, 3> SIXTY_FIELD(slots);
    Fixed SIXTY_FIELD(x);
};

}  // namespace after

TEST(RamMigration, MatchesFieldsByNameEnumsByLabelAndNumbersByValue) {
    Ram old_ram;
    old_ram.as<before::Memory>() = {{.frame = 99}, -7, {4, 5}, before::Mood::cross, 1};
    Ram defaults;
    defaults.as<after::Memory>() = {{}, 3, {}, {9, 9, 9}, {}};
    const Ram ram =
        migrate_ram(fields_of<before::Memory>, old_ram, fields_of<after::Memory>, defaults);
    const auto& memory = ram.as<after::Memory>();
    EXPECT_EQ(memory.system.frame, 99U);
    EXPECT_EQ(memory.added, 3);
    EXPECT_EQ(memory.mood, after::Mood::cross);
    EXPECT_THAT(memory.slots, testing::ElementsAre(4, 5, 9));
    EXPECT_EQ(memory.x.raw(), -7 * 256);
}

TEST(RamMigration, SaysWhenAValueIsLost) {
    const auto is_whole = [](const after::Memory& memory) {
        Ram ram;
        ram.as<after::Memory>() = memory;
        return restore_named_values(list_named_values(fields_of<after::Memory>, ram, {0, ram_size}),
                                    fields_of<before::Memory>, {}, ram, {0, ram_size});
    };
    EXPECT_TRUE(is_whole({.system = {}, .slots = {255, 1, 0}, .x = pixels(2)}));
    EXPECT_FALSE(is_whole({.system = {}, .added = 1}));
    EXPECT_FALSE(is_whole({.system = {}, .slots = {256, 1, 0}}));
    EXPECT_FALSE(is_whole({.system = {}, .x = subpixels(1)}));
}

TEST(RamMigration, ChangesNothingUnderTheSameFields) {
    std::mt19937 random(1);
    for (const Game& game : loader().open_bundled()) {
        Ram ram;
        for (std::byte& byte : ram.bytes) byte = static_cast<std::byte>(random());
        EXPECT_TRUE(migrate_ram(game.program().ram, ram, game.program().ram, {}) == ram);
    }
}

// A second version of the dot game. It has a new field at the front of RAM and of the battery, and
// its dot goes twice as fast.
struct LaterMemory {
    System system;
    u16 SIXTY_FIELD(added);
    u16 SIXTY_FIELD(ever, "", .shown_as = "presses[1]");
    Fixed SIXTY_FIELD(x, "", .shown_as = "dot.x");
};

class Versions : public testing::Test {
protected:
    Versions() {
        dot::write_source(folder);
        later_program.ram = fields_of<LaterMemory>;
        later_program.battery = {offset_of(&LaterMemory::added), 2 * sizeof(u16)};
        later_program.update = [](const Rules& rules, Ram& ram) {
            auto& memory = ram.as<LaterMemory>();
            memory.x +=
                subpixels(rules.tuning<dot::Tuning>().speed) * memory.system.held().horizontal();
        };
    }

    Game first() const { return loader().open(folder.path()); }
    Game later() const {
        const Scratch copy;
        dot::write_source(copy);
        copy.replace("cart.toml", "1.5", "3");
        const std::array<const Program*, 1> programs = {&later_program};
        return GameLoader(Catalog(programs), {}, [](const std::string&) {}).open(copy.path());
    }

    Scratch folder;
    Program later_program = dot::program;
};

TEST_F(Versions, AReloadKeepsTheHeroInPlaceAndAReplayRunsAllTheInputUnderTheNewRules) {
    Timeline timeline(first(), {.battery = {std::byte{7}, std::byte{0}}});
    const auto memory = [&] { return timeline.console().ram().as<LaterMemory>(); };
    for (int frame = 0; frame < 10; ++frame) timeline.step({{holding(Button::right)}});
    timeline.reload(later());
    EXPECT_EQ(std::pair(memory().x.whole(), int{memory().ever}), std::pair(15, 7));
    EXPECT_FALSE(timeline.replayable());

    for (int frame = 0; frame < 4; ++frame) timeline.step({{holding(Button::right)}});
    EXPECT_EQ(memory().x.whole(), 15 + 4 * 3);
    timeline.replay();
    EXPECT_EQ(std::pair(memory().x.whole(), int{memory().ever}), std::pair(14 * 3, 7));
    EXPECT_EQ(timeline.frame(), 14U);
    EXPECT_TRUE(timeline.replayable() && !timeline.watching() && !timeline.first_desync());
}

TEST_F(Versions, ASaveFollowsItsFieldsAndIsKeptWholeWhenOneIsDropped) {
    const Path file = folder / "game.sav";
    std::vector<std::string> warnings;
    const Warn warn = [&](const std::string& text) { warnings.push_back(text); };
    BatteryFile running(first(), file, warn);
    running.keep(to_bytes("ab"));
    const std::vector<std::byte> moved = to_bytes(std::string("\0\0ab", 4));
    EXPECT_EQ(BatteryFile(later(), file, warn).bytes(), moved);
    running.follow(later());
    EXPECT_EQ(running.bytes(), moved);
    running.keep(to_bytes("xyab"));
    EXPECT_THAT(warnings, testing::IsEmpty());

    BatteryFile(first(), file, warn).keep(to_bytes("cd"));
    EXPECT_EQ(read_battery(folder / "game.sav.earlier").bytes, to_bytes("xyab"));
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("has no field for")));
}

TEST_F(Versions, AMovieBringsItsBatteryAlongAndKeepsItsSyncOnlyForItsOwnLayout) {
    Movie movie = blank_movie(first(), {.battery = to_bytes("ab")});
    movie.log = {{{}, 5}};
    movie = parse_fm2(format_fm2(movie), "");
    EXPECT_EQ(boot_for(later(), movie, {}, "").battery, to_bytes(std::string("\0\0ab", 4)));

    Movie from_first_release = movie;
    from_first_release.layout_hash.reset();
    drop_sync_of_other_layout(from_first_release, later());
    EXPECT_EQ(from_first_release.log[0].sync, 5U);
    drop_sync_of_other_layout(movie, first());
    EXPECT_EQ(movie.log[0].sync, 5U);
    drop_sync_of_other_layout(movie, later());
    EXPECT_FALSE(movie.log[0].sync);
}

}  // namespace
}  // namespace sixty::test
