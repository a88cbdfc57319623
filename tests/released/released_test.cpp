// README.md says what these files are.
#include <map>

#include <gmock/gmock.h>

#include "sixty/core/cartridge/image.hpp"
#include "sixty/core/console/ram_map.hpp"
#include "sixty/core/replay/playback.hpp"
#include "sixty/core/replay/timeline.hpp"
#include "sixty/roms/programs.hpp"
#include "sixty/tests/support/games.hpp"
#include "sixty/tools/formats/saves.hpp"
#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::test {
namespace {

using testing::HasSubstr;
using testing::Pair;

std::vector<Path> released(const std::string& name) {
    std::vector<Path> found;
    for (const Path& file : files_under(source_path("tests/released"))) {
        if (file.filename() == name) found.push_back(source_path("tests/released") / file);
    }
    return found;
}

std::string hex(u64 hash) {
    return fmt::format("{:016x}", hash);
}

// Of the pixels and the samples of the next second.
std::string play_on(Console& console) {
    u64 hash = 0;
    for (int frame = 0; frame < frames_per_second; ++frame) {
        Samples samples;
        console.step({});
        console.mix(samples);
        hash = hash * 31 + hash_bytes(std::as_bytes(std::span(samples)));
    }
    Picture picture;
    console.render(picture);
    return hex(hash ^ hash_bytes(std::as_bytes(std::span(picture))));
}

void check_game(const Game& game, const Path& folder) {
    const TomlValue expected = TomlValue::read(folder / "expected.toml");
    EXPECT_EQ(hex(game.cartridge().rules_hash()), expected["rules_hash"].text());

    const Movie movie = read_movie(folder / "movie.fm2");
    Console console(game, boot_for(game, movie, {}, "movie"));
    Playback playback(movie.log);
    while (!playback.finished()) playback.step(console);
    EXPECT_EQ(std::pair(playback.first_desync().value_or(0), playback.unchecked_frames()),
              std::pair(usize{0}, usize{0}));
    EXPECT_EQ(hex(ram_hash(console.ram())), expected["after_movie"].text());

    const SavedState saved = read_state(folder / "game.state");
    Timeline timeline(game, {});
    ASSERT_TRUE(
        timeline.load({saved.state, boot_for(game, saved.movie, {}, "state"), saved.movie.log}));
    EXPECT_EQ(play_on(timeline.console()), expected["after_state"].text());

    if (game.program().battery.size == 0) return;
    Console with_battery(
        game,
        {.battery = restore_battery(game.program(), read_battery(folder / "game.sav")).bytes});
    EXPECT_EQ(play_on(with_battery), expected["after_battery"].text());
}

TEST(Released, EveryFileOpensAndPlaysToTheSameHash) {
    ASSERT_GE(released("expected.toml").size(), 6);
    for (const Path& expected : released("expected.toml")) {
        const Path folder = expected.parent_path();
        SCOPED_TRACE(folder);
        check_game(loader().open(list_files(folder, ".cart").at(0)), folder);
        check_game(loader().open(folder / "source"), folder);
        EXPECT_EQ(Scratch().sixty(fmt::format("test '{}'", (folder / "case").string())).status, 0);
    }
}

// In the movie she takes the key, opens the gate and then touches the lantern whose 16 px box in
// garden.tmx is at (304, 192). Her feet are at the middle of its bottom edge.
TEST(Released, TheAdventureGoesOnFromItsSave) {
    const Game game = loader().open("adventure");
    const StoredBattery save = read_battery(source_path("tests/released/1.1.0/adventure/game.sav"));
    Console console(game, {.battery = restore_battery(game.program(), save).bytes});
    console.step({{holding(Button::start)}});

    std::map<std::string, std::string> ram;
    for (const RamValue& value : list_values(game.program().ram))
        ram[value.name] = value.text(console.ram());
    EXPECT_THAT(
        ram, testing::IsSupersetOf({Pair("mode", "playing"), Pair("hero.x", "312"),
                                    Pair("hero.y", "208"), Pair("keys", "1"), Pair("doors", "1")}));
}

// The adventure's rules are compiled again, which holds the installed headers to their promise.
TEST(Released, RulesOfThatTimeStillCompileAndPlayTheSame) {
    const Path folder = source_path("tests/released/1.1.0/adventure");
    const Scratch copy;
    copy_files(folder / "source", copy.path(), files_under(folder / "source"));
    copy.replace("cart.toml", "revision = 1", "revision = 1\ncode = \"rules\"");
    check_game(loader().open(copy.path()), folder);
}

// The bundled sumo is replaced by a revision 2 that has nothing in common with it.
TEST(Released, FrozenRevisionsPlayBesideALaterOneWithAnotherRamMapAndSchema) {
    Program later = dot::program;
    later.name = "sumo";
    later.revision = 2;
    const std::array<const Program*, 1> programs = {&later};
    const GameLoader both(Catalog(programs, {}, frozen_images()), {}, [](const std::string&) {});
    for (const Path& expected : released("expected.toml")) {
        const Path folder = expected.parent_path();
        SCOPED_TRACE(folder);
        for (const Path& cart : {list_files(folder, ".cart").at(0), folder / "source"}) {
            const Game game = both.open(cart);
            EXPECT_TRUE(game.program().can_fault()) << "it runs on the console's CPU";
            check_game(game, folder);
        }
    }

    const Scratch folder;
    dot::write_source(folder);
    folder.replace("cart.toml", "\"dot\"\nrevision = 1", "\"sumo\"\nrevision = 2");
    Console console(both.open(folder.path()));
    console.step({{holding(Button::right)}});
    EXPECT_EQ(console.ram().as<dot::Memory>().x.raw(), 384);
}

TEST(Released, AMovieFindsItsCartridgeAfterTheBundledGameHasChanged) {
    const Scratch folder;
    copy_files(source_path("roms/sumo"), folder / "later", files_under(source_path("roms/sumo")));
    folder.replace("later/cart.toml", "grip = 24", "grip = 99");
    folder.write("roms/sumo.cart", as_text(loader().pack_folder(folder / "later")));
    create_directory_symlink(SIXTY_BINARY_DIR "/roms/released", folder / "roms/released");
    const GameLoader later(loader().catalog(), folder / "roms", [](const std::string&) {});

    const auto hash = read_movie(source_path("tests/released/1.0.0/sumo/movie.fm2")).rules_hash;
    EXPECT_NE(later.open("sumo").cartridge().rules_hash(), hash);
    EXPECT_EQ(later.open_for("sumo", hash).cartridge().rules_hash(), hash);
}

TEST(Released, AFileFromANewerVersionIsRefusedAsSuch) {
    const Scratch folder;
    const Path maze = source_path("tests/released/1.0.0/maze");
    folder.write("new.cart", read_file(list_files(maze, ".cart").at(0))
                                 .replace(offset_of(&ImageHeader::version), 1, "\3"));
    folder.write("new.state", read_file(maze / "game.state").replace(8, 1, "\2"));
    folder.write("new.fm2", "version 3\ncomment sixty-format 2\ncomment sixty-level twelve\n");
    folder.write("format/cart.toml", "format = 2\nnovelty = true\n");
    folder.write("rules/cart.toml",
                 replaced(read_file(maze / "source/cart.toml"), "revision = 1", "revision = 999"));
    folder.write("case/case.toml", "format = 2\n");
    for (const char* const command : {"info new.cart", "info new.state", "info new.fm2",
                                      "info format", "info rules", "test case"}) {
        const Finished run = folder.sixty(command);
        EXPECT_EQ(run.status, 2) << command;
        EXPECT_THAT(run.err, testing::AllOf(HasSubstr("newer"), HasSubstr("Update Sixty")))
            << command;
    }
    const Path save = folder.write("new.sav", read_file(maze / "game.sav").replace(8, 1, "\3"));
    EXPECT_THAT(error_of([&] { read_battery(save); }), HasSubstr("newer Sixty"));
}

}  // namespace
}  // namespace sixty::test
