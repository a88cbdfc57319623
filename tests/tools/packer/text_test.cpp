#include <gmock/gmock.h>

#include "sixty/core/kit/kit.hpp"
#include "sixty/tests/support/games.hpp"
#include "sixty/tools/packer/packer.hpp"

namespace sixty::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

enum class Line : u8 { hello };

struct Lamp {
    TextId SIXTY_TEXT(says, "");
};

constexpr std::array lamp_class = {ObjectClass{"lamp", "", settings_of<Lamp>}};

class Texts : public testing::Test {
protected:
    Texts() {
        dot::write_source(folder);
        folder.write("font.png", read_file(source_path("roms/sumo/art/font.png")));
        folder.write("cart.toml", folder.read("cart.toml") + R"(name = "One"
[font]
image = "font.png"
characters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.Ж"
[text]
hello = "Hello"
)");
        program.schema.texts = enum_names<Line>;
        program.schema.object_classes = lamp_class;
    }

    Game game() {
        warnings.clear();
        const std::array<const Program*, 1> programs = {&program};
        return GameLoader(Catalog(programs), {},
                          [&](const std::string& text) { warnings.push_back(text); })
            .open(folder.path());
    }

    void place_lamps(const std::string& first_properties) const {
        dot::write_map(
            folder, {1},
            R"(<objectgroup><object id="1" type="lamp" x="0" y="0"><properties>)" +
                first_properties +
                R"(</properties></object><object id="2" type="lamp" x="9" y="0"><properties>
<property name="says">Two&#13;
lines
</property></properties></object></objectgroup>)");
    }

    static std::vector<int> tiles_of(const Art& art, std::string_view text) {
        Scene scene;
        TextWriter(art, scene).text(text);
        return {scene.nametables[0].tiles[0].begin(), scene.nametables[0].tiles[0].end()};
    }

    Scratch folder;
    Program program = dot::program;
    std::vector<std::string> warnings;
};

TEST_F(Texts, RewordingOrAddingOneKeepsTheRulesHash) {
    place_lamps("");
    const u64 hash = game().cartridge().rules_hash();
    place_lamps(R"(<property name="says" value="First"/>)");
    folder.replace("cart.toml", "\"Hello\"", "\"Good day to you\"");
    const Game reworded = game();
    EXPECT_EQ(reworded.cartridge().rules_hash(), hash);
    const Art& art = reworded.cartridge().art();
    EXPECT_EQ(text_of(art, Line::hello), "Good day to you");
    EXPECT_EQ(text_of(art, reworded.rules().objects[0].properties.as<Lamp>().says), "First");
    EXPECT_EQ(text_of(art, reworded.rules().objects[1].properties.as<Lamp>().says), "Two\nlines");
    EXPECT_EQ(text_of(art, TextId{3}), "");
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Texts, ALetterThatTheFontLacksIsNamedAndLosesOnlyItsAccent) {
    folder.replace("cart.toml", "\"One\"", "\"Café Olé ж?\"");
    const Game packed = game();
    const Art& art = packed.cartridge().art();
    EXPECT_EQ(tiles_of(art, "Café Olé ж?"), tiles_of(art, "CAFE OLE Ж "));
    EXPECT_NE(tiles_of(art, "Ж")[0], 0);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("name: the font has no \"é\" (U+00E9), \"?\".")));
}

TEST_F(Texts, ALetterAndItsCombiningAccentPackAsOneCharacter) {
    const std::string manifest = folder.read("cart.toml");
    const auto image_with = [&](const std::string& letters) {
        folder.write("cart.toml", manifest);
        folder.replace("cart.toml", "XYZ.", letters);
        folder.replace("cart.toml", "One", letters);
        folder.replace("cart.toml", "Hello", "A" + letters + "B");
        place_lamps(R"(<property name="says" value=")" + letters + R"("/>)");
        return std::string(as_text(game().cartridge().image()));
    };
    EXPECT_TRUE(image_with("E\u0301\u0418\u0306\u03B9\u0308\u0301\u304B\u3099") ==
                image_with("\u00C9\u0419\u0390\u304C"));
    folder.write("cart.toml", manifest);
    place_lamps("");
    folder.replace("cart.toml", "Hello", "Q\u0323");
    folder.replace("cart.toml", "title = \"", "title = \"e\u0301");
    game();
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("title: has a combining accent"),
                                      HasSubstr("no combining mark U+0323")));
}

TEST_F(Texts, WhatCannotFitIsNamed) {
    folder.replace("cart.toml", "\"One\"", '"' + std::string(33, 'A') + '"');
    folder.replace("cart.toml", "\"Hello\"",
                   '"' + std::string(29, 'A') + "\\nb\\nc\\nlost words\"");
    game();
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("longer than a line of 28"),
                                      HasSubstr("takes 5 lines of 28 characters, but only 4 fit, "
                                                "so it stops before \"lost words\""),
                                      HasSubstr("has 33 characters")));
    folder.replace("cart.toml", "hello =", "helo =");
    EXPECT_THAT(error_of([&] { game(); }), HasSubstr("Did you mean \"hello\"?"));
}

TEST(WordWrap, BreaksAtSpacesAndCountsCharactersNotBytes) {
    std::string_view text = "ééé éé  abcdefgh\n\nx y";
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(take_line(text, 6));
    EXPECT_THAT(lines, ElementsAre("ééé éé", "abcdef", "gh", "", "x y"));
}

TEST_F(Texts, ABoxTypesItsWordsOverTheGameAndHidesSpritesUnderIt) {
    folder.replace("cart.toml", "\"Hello\"", "\"EEEE\"");
    const Game packed = game();
    const auto picture_with = [&](const TextBox& box) {
        Scene scene;
        packed.draw(packed.power_on({}).value, scene);
        box.draw(packed.cartridge().art(), scene, 160);
        Picture picture;
        render(scene, picture);
        return picture;
    };
    const auto ink_in_first_line = [&](const TextBox& box) {
        const Picture picture = picture_with(box);
        long count = 0;
        for (int y = 168; y < 176; ++y)
            count += std::count(&picture[y][16], &picture[y][240], white);
        return count;
    };

    TextBox box;
    const Picture closed = picture_with(box);
    EXPECT_EQ(closed[198][100], 0x27);
    box.open(Line::hello);
    for (int frame = 1; frame < 10; ++frame) box.update({});
    const long one_letter = ink_in_first_line(box);
    EXPECT_GT(one_letter, 10);
    box.update(holding(Button::a));
    EXPECT_EQ(ink_in_first_line(box), 4 * one_letter);
    const Picture open = picture_with(box);
    EXPECT_EQ(open[198][100], black);
    for (int y = 0; y < screen_height; ++y) {
        if (y < 160 || y >= 232) {
            ASSERT_EQ(open[y], closed[y]) << y;
        }
    }
    EXPECT_TRUE(box.update(holding(Button::a)));
    EXPECT_FALSE(box.update({}));
}

}  // namespace
}  // namespace sixty::test
