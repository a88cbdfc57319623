#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"
#include "sixty/tools/formats/saves.hpp"

namespace sixty::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(InfoOnSources, DescribesAPicture) {
    const Scratch folder;
    Image image(3, 2);
    image.at(0, 0) = Rgba::opaque(0xFC9838);
    image.at(1, 0) = Rgba::opaque(0xF0BC3C);
    folder.write("art.png", image);
    EXPECT_THAT(folder.sixty("info art.png --json").out,
                AllOf(HasSubstr("\"kind\": \"picture\""), HasSubstr("\"width\": 3,"),
                      HasSubstr("\"height\": 2,"), HasSubstr("\"transparent\": true"),
                      HasSubstr("#F0BC3C and #FC9838 become $27")));
    EXPECT_THAT(folder.sixty("info art.png").out, HasSubstr("rgb #FC9838, console $27"));
}

TEST(InfoOnSources, DescribesPalettesJumpsCasesAndCode) {
    const Scratch folder;
    folder.write("p.gpl", "GIMP Palette\n255 0 0 $21\n");
    folder.write(
        "hop.toml",
        "height = 40\nframes_to_apex = 20\nfall_gravity = 1\nrelease_gravity = 1\nfall_cap = 4");
    folder.write("case.toml", "cart = \"maze\"\nframes = [1, 5]");
    folder.write("other.toml", "volume = 1");
    folder.write("game.cpp", "int one;\nint two;\n");
    EXPECT_THAT(folder.sixty("info p.gpl").out, HasSubstr("rgb #FF0000, console $21"));
    EXPECT_THAT(folder.sixty("info hop.toml").out, HasSubstr("height 40, frames_to_apex 20"));
    EXPECT_THAT(folder.sixty("info case.toml --json").out, HasSubstr("\"pictures\": 2,"));
    EXPECT_THAT(folder.sixty("info other.toml").out, HasSubstr("volume"));
    EXPECT_THAT(folder.sixty("info game.cpp --json").out, HasSubstr("\"lines\": 2"));
}

TEST(InfoOnSources, DescribesAProgramImageAndASave) {
    const Scratch folder;
    folder.write("rules.prg", as_text(loader().open("sumo").cartridge().sections().program));
    EXPECT_THAT(folder.sixty("info rules.prg --json").out, HasSubstr("\"program\": \"sumo\""));
    write_battery(folder / "game.sav", {to_bytes("abc"), "best\t7\t0\t\nx\t384\t8\t\n"});
    EXPECT_THAT(folder.sixty("info game.sav --json").out,
                AllOf(HasSubstr("\"bytes\": 3,"), HasSubstr("\"value\": 7\n"),
                      HasSubstr("\"value\": 1.5\n")));
}

TEST(InfoOnSources, NamesAFormatThatIsNotReadAndTheWayToConvertIt) {
    const Scratch folder;
    for (const auto& [file, contents, name, way] : std::vector<std::array<std::string, 4>>{
             {"a.fms", "FMS!", "FamiStudio project", "FamiTracker Text"},
             {"a.txt", "Project Version=\"4.1\"", "FamiStudio's own text", "FamiTracker Text"},
             {"a.nsf", "NESM\x1A", "NSF", "FamiTracker Text"},
             {"a.NAM", std::string(1024, '\0'), "nametable", "BMP"},
             {"a.nss", "NSTssTXT\r\n", "NEXXT", "BMP"},
             {"a.ldtk", "{}", "LDtk project", "Tiled export"}}) {
        folder.write(file, contents);
        const Finished run = folder.sixty("info " + file);
        EXPECT_EQ(run.status, 2) << file;
        EXPECT_THAT(run.err, AllOf(HasSubstr(name), HasSubstr(way)));
    }
}

}  // namespace
}  // namespace sixty::test
