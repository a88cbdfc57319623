#include "sixty/tools/loader/editor_files.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/scratch.hpp"

namespace sixty::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Bat {
    i32 SIXTY_SETTING(speed, Unit::speed, 0, 4, "", .fallback = 384);
    i32 SIXTY_SETTING(range, Unit::pixels, 0, 99, "", .fallback = 48);
    i32 SIXTY_FLAG(asleep, "");
};

struct LaterBat {
    i32 SIXTY_SETTING(speed, Unit::speed, 0, 4, "", .fallback = 640);
    i32 SIXTY_SETTING(range, Unit::pixels, 0, 99, "", .fallback = 64);
    TextId SIXTY_TEXT(says, "");
};

constexpr std::array first_classes = {ObjectClass{"bat", "", settings_of<Bat>},
                                      ObjectClass{"rat", ""}};
constexpr std::array later_classes = {ObjectClass{"bat", "", settings_of<LaterBat>},
                                      ObjectClass{"<\"cat\">", ""}};

TEST(TiledClasses, FollowTheRulesAndKeepWhatTheUserChanged) {
    const Scratch folder;
    write_editor_files(folder.path(), {.object_classes = first_classes});
    folder.replace("objecttypes.xml", "48", "50");
    folder.replace("objecttypes.xml", "</objecttypes>",
                   "<!-- mine --><objecttype name='note' color='#123456'/></objecttypes>");
    folder.replace("game.tiled-project", "48", "50");
    folder.replace(
        "game.tiled-project", "\"propertyTypes\": [",
        R"("commands": ["mine"], "propertyTypes": [{"id": 7, "name": "note", "type": "enum", "values": ["a"]},)");
    const std::string edited = folder.read("game.tiled-project");
    update_tiled_classes(folder.path(), {.object_classes = first_classes});
    EXPECT_EQ(folder.read("game.tiled-project"), edited);

    update_tiled_classes(folder.path(), {.object_classes = later_classes});
    for (const char* const file : {"objecttypes.xml", "game.tiled-project"}) {
        EXPECT_THAT(folder.read(file), AllOf(HasSubstr("mine"), HasSubstr("\"note\""),
                                             HasSubstr("50"), HasSubstr("2.5"), HasSubstr("says"),
                                             HasSubstr("cat"), Not(HasSubstr("64")),
                                             Not(HasSubstr("asleep")), Not(HasSubstr("\"rat\""))));
    }
    EXPECT_THAT(folder.read("game.tiled-project"),
                AllOf(HasSubstr("\"id\": 8"), HasSubstr(R"("<\"cat\">")")));
}

TEST(TiledClasses, AreNotWrittenThroughALinkOrOverAFileThatCannotBeRead) {
    const Scratch folder;
    create_symlink(folder.write("private.xml", "<objecttypes/>"), folder / "objecttypes.xml");
    folder.write("game.tiled-project", "{ broken");
    EXPECT_THAT(
        error_of([&] { update_tiled_classes(folder.path(), {.object_classes = first_classes}); }),
        HasSubstr("is not a Tiled project"));
    EXPECT_EQ(folder.read("private.xml"), "<objecttypes/>");
    EXPECT_EQ(folder.read("game.tiled-project"), "{ broken");
}

}  // namespace
}  // namespace sixty::test
