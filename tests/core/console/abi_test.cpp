// Released cartridges depend on every number here. The sizes and offsets are read from the manual,
// so that it cannot part from the headers.
#include "sixty/core/console/abi.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "sixty/core/console/compiled/table_reader.hpp"
#include "sixty/core/console/program.hpp"
#include "sixty/tests/support/games.hpp"

namespace sixty {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;

// Returns the second column of the table under a heading of docs/records.md.
std::vector<usize> numbers_under(const std::string& heading) {
    const std::string page = read_file(test::source_path("docs/records.md"));
    std::istringstream lines(page.substr(page.find("## " + heading) + 1));
    std::vector<usize> numbers;
    for (std::string line; std::getline(lines, line) && !line.starts_with("## ");) {
        if (line.starts_with("| `"))
            numbers.push_back(std::stoul(line.substr(line.find("` |") + 3)));
    }
    return numbers;
}

template <class Tables>
std::vector<usize> record_sizes() {
    Tables tables;
    return std::apply([](auto... table) { return std::vector{sizeof(table[0])...}; },
                      tables.in_order());
}

template <class... Members>
std::vector<usize> offsets_of(Members... members) {
    return {offset_of(members)...};
}

template <class... Enums>
std::vector<usize> values_of(Enums... values) {
    return {index_of(values)...};
}

TEST(BinaryInterface, EachRecordHasTheSizeThatTheManualGives) {
    EXPECT_THAT(record_sizes<Rules>(), ElementsAreArray(numbers_under("The rules section")));
    EXPECT_THAT(record_sizes<Art>(), ElementsAreArray(numbers_under("The art section")));
    EXPECT_THAT(record_sizes<Score>(), ElementsAreArray(numbers_under("The sound section")));
}

TEST(BinaryInterface, TheSceneAndTheConsolesRamHaveTheOffsetsThatTheManualGives) {
    using Drawn = abi::Scene;
    EXPECT_THAT(
        offsets_of(&Drawn::banks, &Drawn::pattern_ram, &Drawn::nametables, &Drawn::sprites,
                   &Drawn::bands, &Drawn::far_planes, &Drawn::backdrop, &Drawn::background_palettes,
                   &Drawn::sprite_palettes, &Drawn::arrangement, &Drawn::background_table,
                   &Drawn::sprite_table, &Drawn::tall_sprites, &Drawn::hide_left_background,
                   &Drawn::hide_left_sprites, &Drawn::lower_nametables, &Drawn::unused),
        ElementsAreArray(numbers_under("A scene")));

    std::vector<usize> system =
        offsets_of(&System::frame, &System::pads, &System::last_pads, &System::start_level,
                   &System::start_jump, &System::outcome);
    for (const usize offset : offsets_of(&SoundRequests::song_start, &SoundRequests::song,
                                         &SoundRequests::song_paused, &SoundRequests::effects))
        system.push_back(offset_of(&System::sound) + offset);
    EXPECT_THAT(system, ElementsAreArray(numbers_under("The console's RAM")));
}

TEST(BinaryInterface, NoEnumHasBeenReordered) {
    EXPECT_THAT(values_of(Hook::describe, Hook::start, Hook::update, Hook::draw, Hook::bake,
                          Hook::budgets, Hook::reload, Hook::survey, Hook::evaluate,
                          Hook::state_key, Hook::locate, Hook::hitboxes, Hook::merge_battery),
                ElementsAreArray({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}));
    EXPECT_THAT(
        values_of(Unit::count, Unit::frames, Unit::pixels, Unit::speed, Unit::acceleration,
                  Unit::flag, Unit::choice, Unit::jump, Unit::object, Unit::text, Unit::line),
        ElementsAreArray({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
    using Shown = TileKind::Picture;
    EXPECT_THAT(
        values_of(Shown::as_placed, Shown::appears_in_play, Shown::editor_only, Shown::background),
        ElementsAre(0, 1, 2, 3));
    using Verdict = Evaluation::Verdict;
    EXPECT_THAT(values_of(Verdict::playing, Verdict::waiting, Verdict::won, Verdict::failed),
                ElementsAre(0, 1, 2, 3));
    using Kind = Hitbox::Kind;
    EXPECT_THAT(
        values_of(Kind::hero, Kind::danger, Kind::other, Kind::open_probe, Kind::blocked_probe),
        ElementsAre(0, 1, 2, 3, 4));
}

TEST(BinaryInterface, OnlyItsOwnVersionIsRun) {
    const Game game = test::loader().open("sumo");
    for (const int version : {0, 1, 2}) {
        std::vector<std::byte> image = to_bytes(as_text(game.cartridge().sections().program));
        image.at(offset_of(&abi::Header::version)) = static_cast<std::byte>(version);
        const auto loaded = load_compiled(image);
        const auto* const bad = std::get_if<BadProgram>(&loaded);
        EXPECT_EQ(bad == nullptr, version == 1);
        EXPECT_EQ(bad != nullptr && bad->is_newer, version == 2);
    }
}

TEST(BinaryInterface, HooksAndTablesOfALaterSixtyAreIgnored) {
    // A program named "a", with every hook bit, no battery, no fields, and cells of 16 px.
    std::vector<u32> words = {1, 'a', 1, UINT32_MAX, 0, 0, 0, 16};
    // Two flags, eleven empty lists and the text area make up the rest.
    words.resize(words.size() + 15);
    words.insert(words.end(), {7, UINT32_MAX, 9});
    const auto read = read_tables(std::as_bytes(std::span(words)));
    ASSERT_TRUE(std::holds_alternative<OwnedTables>(read)) << std::get<std::string>(read);
    EXPECT_EQ(std::get<OwnedTables>(read).tables.name, "a");
}

}  // namespace
}  // namespace sixty
