// What Tiled 1.8 can draw is judged in tmxrasterizer_test.cpp. These tests cover its later
// features, the backdrop's colour, class defaults, and the messages.
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "sixty/tests/support/games.hpp"
#include "sixty/tools/loader/editor_files.hpp"
#include "sixty/tools/packer/map_warnings.hpp"
#include "sixty/tools/packer/packer.hpp"

namespace sixty::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Maps : public testing::Test {
protected:
    Maps() { dot::write_source(folder); }

    std::vector<std::string> warnings() const {
        return pack({folder.path(), FileAccess::own_folder}, loader().catalog()).warnings;
    }

    std::vector<std::string> errors() const {
        const std::string text = error_of([&] { warnings(); });
        std::vector<std::string> lines;
        std::istringstream stream(text);
        for (std::string line; std::getline(stream, line);) lines.push_back(line);
        return lines;
    }

    Picture picture() const {
        Picture result{};
        Console(loader().open(folder.path())).render(result);
        return result;
    }

    // Paints pixels of a picture, from (x, y) rightward.
    void paint(const Path& file, int x, int y, const std::vector<Colour>& colours) const {
        Image image = read_png(folder / file);
        for (const Colour colour : colours) image.at(x++, y) = Rgba::opaque(colour_rgb[colour]);
        folder.write(file, image);
    }

    void fill(const Path& file, int width, int height, Colour colour) const {
        folder.write(file, Image(width, height, Rgba::opaque(colour_rgb[colour])));
    }

    void set_background(Colour colour) const {
        folder.replace("map.tmx", "<map ",
                       fmt::format(R"(<map backgroundcolor="#{:06x}" )", colour_rgb[colour]));
    }

    void add_far_plane(const char* file) const {
        folder.replace(
            "map.tmx", "<layer ",
            fmt::format(R"(<imagelayer repeatx="1"><image source="{}"/></imagelayer><layer )",
                        file));
    }

    void add_second_level() const {
        folder.write("other.tmx", folder.read("map.tmx"));
        folder.write("cart.toml", folder.read("cart.toml") + "[[levels]]\nmap = \"other.tmx\"\n");
    }

    std::vector<int> lamp_sizes() const {
        const Game game = loader().open(folder.path());
        std::vector<int> sizes;
        for (const ObjectRecord& object : game.rules().map(game.rules().level(0)).objects)
            sizes.push_back(object.properties.as<dot::Properties>().size);
        return sizes;
    }

    Scratch folder;
};

TEST_F(Maps, ATileMayHaveThreeColoursAndTheBackdrop) {
    paint("tiles.png", 0, 1, {0x21, 0x2A, 0x12});
    set_background(0x21);
    const Picture shown = picture();
    EXPECT_THAT(std::span(shown[1]).first(4), ElementsAre(0x21, 0x2A, 0x12, 0x16));
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(Maps, TheBackdropAlsoSavesAFifthPalette) {
    fill("tiles.png", 80, 16, 0x21);
    for (Colour tile = 0; tile < 4; ++tile)
        paint("tiles.png", tile * 16, 0,
              {static_cast<Colour>(1 + tile), static_cast<Colour>(0x11 + tile)});
    // Four palettes of two colours have room for this tile only if the sky takes no place.
    paint("tiles.png", 64, 0, {0x01, 0x15});
    dot::write_map(folder, {1, 2, 3, 4, 5});
    const Picture shown = picture();
    EXPECT_THAT(std::span(shown[0]).subspan(64, 3), ElementsAre(0x01, 0x15, 0x21));
}

TEST_F(Maps, WithNoBackgroundColourTheCommonestThatFitsIsTheBackdrop) {
    EXPECT_EQ(picture()[100][0], black);
    paint("tiles.png", 0, 1, {0x21, 0x2A, 0x12});
    EXPECT_EQ(picture()[100][0], 0x16);
    // Red is still the commonest, but this tile shares only one colour with the first.
    paint("tiles.png", 32, 1, {0x2A, 0x01, 0x02});
    const Picture shown = picture();
    EXPECT_EQ(shown[100][0], 0x2A);
    EXPECT_THAT(std::span(shown[1]).subspan(32, 4), ElementsAre(0x2A, 0x01, 0x02, 0x11));
}

TEST_F(Maps, AWrongBackgroundColourIsOneErrorThatGivesTheRightOne) {
    paint("tiles.png", 0, 1, {0x21, 0x2A, 0x12});
    paint("tiles.png", 32, 1, {0x2A, 0x01, 0x02});
    set_background(0x28);
    EXPECT_THAT(errors(), ElementsAre(AllOf(HasSubstr("cell (0, 0): has 4 colours"),
                                            HasSubstr(fmt::format("Background Color to #{:06x}",
                                                                  colour_rgb[0x2A])))));
}

TEST_F(Maps, TheBackdropsColourHidesAFarPlaneWhereverThereIsRoom) {
    fill("far.png", 8, 16, 0x28);
    add_far_plane("far.png");
    set_background(0x21);
    paint("tiles.png", 32, 1, {0x21});
    EXPECT_EQ(picture()[1][32], 0x21);
    EXPECT_THAT(warnings(), IsEmpty());

    paint("tiles.png", 0, 1, {0x21, 0x2A, 0x12});
    EXPECT_EQ(picture()[1][32], 0x21);
    EXPECT_EQ(picture()[1][0], 0x28);
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("cell (0, 0): has no room for the backdrop's")));
}

TEST_F(Maps, AFarPlaneMayUseTheBackdropOfEachMapThatShowsIt) {
    fill("far.png", 8, 24, 0x28);
    paint("far.png", 0, 20, {0x21, 0x2A, 0x12});
    add_far_plane("far.png");
    add_second_level();
    set_background(0x21);
    const Game game = loader().open(folder.path());
    const Art& art = game.cartridge().art();
    const Picture shown = picture();
    EXPECT_THAT(std::span(shown[20]).first(4), ElementsAre(0x21, 0x2A, 0x12, 0x28));
    EXPECT_EQ(art.maps[1].backdrop, 0x28);
    EXPECT_THAT(art.far_planes[1].palettes, testing::Contains(0x21));
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(Maps, AFarPlaneKeepsItsPlaceInAnInfiniteMap) {
    folder.write("far.png", Image(64, 8));
    paint("far.png", 0, 0, {white});
    folder.write("map.tmx",
                 R"(<map orientation="orthogonal" infinite="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tiles.tsx"/><imagelayer repeatx="1"><image source="far.png"/></imagelayer>
<layer><data encoding="csv"><chunk x="-1" y="0" width="1" height="1">1</chunk></data></layer></map>)");
    EXPECT_EQ(picture()[0][16], white);
}

TEST_F(Maps, ATilesetCanScaleItsTilesToTheCell) {
    fill("tiles.png", 8, 4, 0x16);
    paint("tiles.png", 7, 0, {white});
    folder.write(
        "tiles.tsx",
        R"(<tileset tilewidth="8" tileheight="4" tilerendersize="grid"><image source="tiles.png"/></tileset>)");
    dot::write_map(folder, {1});
    Picture shown = picture();
    EXPECT_THAT((std::array{shown[0][13], shown[0][14], shown[3][15], shown[4][15], shown[15][0]}),
                ElementsAre(0x16, white, white, 0x16, 0x16));

    folder.replace("tiles.tsx", "<tileset", R"(<tileset fillmode="preserve-aspect-fit")");
    shown = picture();
    EXPECT_THAT((std::array{shown[3][15], shown[4][15], shown[6][15], shown[11][0], shown[12][0]}),
                ElementsAre(black, white, 0x16, 0x16, black));
}

TEST_F(Maps, TileObjectsThatDoNotFitAreLeftOutWithAWarning) {
    dot::write_map(folder, {1}, R"(<objectgroup><object gid="2" x="8" y="16"/></objectgroup>)");
    EXPECT_THAT((std::array{picture()[0][7], picture()[0][8], picture()[0][23]}),
                ElementsAre(0x16, white, 0x1A));
    paint("tiles.png", 0, 1, {0x01, 0x02});
    EXPECT_EQ(picture()[0][8], 0x16);
    EXPECT_THAT(warnings(), ElementsAre(AllOf(HasSubstr("tile objects are left out"),
                                              HasSubstr("cell (0, 0): has 5 colours"))));
}

TEST_F(Maps, WhatTiledShowsOtherwiseGetsOneWarning) {
    fill("far.png", 8, 8, white);
    const std::string far = R"(<image source="far.png"/></imagelayer>)";
    const std::string end = "</objectgroup>";
    const std::vector<std::pair<std::string, const char*>> cases = {
        {R"(<objectgroup><object id="4" type="lamp" visible="0"/>)" + end, "object 4: is hidden"},
        {R"(<group visible="0"><objectgroup name="A"><object type="lamp"/><object id="2" type="lamp"/></objectgroup></group>)",
         "\"A\": is hidden"},
        {R"(<objectgroup parallaxx="0.5"><object type="lamp"/>)" + end, "parallax factor"},
        {R"(<objectgroup><object type="lamp" x="20" width="8" height="8" rotation="30"/>)" + end,
         "upright box"},
        {R"(<objectgroup><object type="lamp" gid="2147483650" y="16"/>)" + end, "is flipped"},
        {R"(<objectgroup><object gid="2" rotation="30"/>)" + end, "tile at a slant"},
        {R"(<objectgroup><object gid="2" opacity="0.5"/>)" + end, "see-through tile"},
        {R"(<objectgroup opacity="0.5"><object gid="2"/>)" + end, "tile objects are left out"},
        {R"(<imagelayer repeatx="1">)" + far, "is in front of layer \"ground\""},
        {R"(<imagelayer><image format="png"><data encoding="base64">AA==</data></image></imagelayer>)",
         "stored inside the map"},
        {R"(<group tintcolor="#80ffffff"><layer width="1" height="1"><data>1</data></layer></group>)",
         "its tint makes it see-through"},
        {R"(<layer mode="multiply" width="1" height="1"><data>1</data></layer>)", "blend mode"},
    };
    for (const auto& [more, expected] : cases) {
        dot::write_map(folder, {1}, more);
        EXPECT_THAT(warnings(), ElementsAre(HasSubstr(expected)));
        EXPECT_EQ(inspect_map(tiled::read_map(folder / "map.tmx")), warnings());
    }

    dot::write_map(folder, {}, "<imagelayer>" + far);
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("Turn on its Repeat X")));
    fill("far.png", 256, 8, white);
    EXPECT_THAT(warnings(), IsEmpty());
    dot::write_map(folder, {}, R"(<imagelayer parallaxx="0">)" + far);
    folder.replace("map.tmx", "<map ", R"(<map parallaxoriginx="9" backgroundcolor="#80000000" )");
    EXPECT_THAT(warnings(),
                ElementsAre(HasSubstr("colour is see-through"), HasSubstr("parallax origin")));
}

TEST_F(Maps, ObjectsThatTheRulesWouldMisreadAreExplained) {
    dot::write_map(
        folder, {},
        R"(<objectgroup><object name="lamp"/><object type="lamp" width="8" height="8"><capsule/></object>
<object type="lamp" gid="2" x="250" y="16"/></objectgroup>)");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("Set its class to \"lamp\""),
                                        HasSubstr("only the box"), HasSubstr("is cut off")));
    dot::write_map(folder, {}, R"(<objectgroup><object gid="1" y="16"/></objectgroup>)");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("works only on a tile layer")));
}

TEST_F(Maps, AScreenDrawsEveryTileObjectAndWarnsOfOthers) {
    dot::write_map(
        folder, {},
        R"(<objectgroup><object gid="1"/><object type="lamp"/><object><text/></object></objectgroup>)");
    const tiled::Map map = tiled::read_map(folder / "map.tmx");
    EXPECT_EQ(scenery_of(map.object_layers.at(0), MapUse::screen).size(), 1U);
    EXPECT_THAT(map_warnings(map, MapUse::screen),
                ElementsAre(HasSubstr("only a picture"), HasSubstr("text object")));
}

TEST_F(Maps, AnAnimationOnWhichTiledStopsGetsAWarning) {
    folder.replace("tiles.tsx", "</tileset>",
                   R"(<tile id="1"><animation><frame tileid="1" duration="100"/>
<frame tileid="2" duration="0"/></animation></tile></tileset>)");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("tile 1: its animation has a frame of 0 ms")));
}

TEST_F(Maps, APictureOfAnotherSizeThanStatedIsOneMessage) {
    add_second_level();
    const auto state = [&](const char* on_tileset, const char* on_image) {
        folder.write("tiles.tsx", fmt::format("<tileset tilewidth='16' tileheight='16' {}>\n<image "
                                              "source='tiles.png' {}/></tileset>",
                                              on_tileset, on_image));
    };
    state("columns='3' tilecount='3'", "width='48' height='16'");
    EXPECT_THAT(warnings(), IsEmpty());
    fill("tiles.png", 192, 64, white);
    EXPECT_THAT(warnings(),
                ElementsAre(AllOf(HasSubstr("tiles.tsx:2: "),
                                  HasSubstr("48x16 px, but it is 192x64"), HasSubstr("at 4x"))));
    fill("tiles.png", 96, 16, white);
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("resized on purpose")));
    fill("tiles.png", 16, 16, white);
    EXPECT_THAT(errors(),
                ElementsAre(HasSubstr("but it is 16x16"), HasSubstr("map.tmx: cell (1, 0)")));
    state("columns='3' tilecount='3'", "");
    fill("tiles.png", 96, 32, white);
    EXPECT_THAT(warnings(), ElementsAre(AllOf(HasSubstr("it has 12 in 6"), HasSubstr("at 2x"))));

    state("", "");
    dot::write_map(
        folder, {},
        R"(<imagelayer><image source="tiles.png" width="48" height="16"/></imagelayer>)");
    EXPECT_THAT(warnings(), ElementsAre(AllOf(HasSubstr("map.tmx:3: "), HasSubstr("at 2x"))));
}

TEST_F(Maps, AnEnlargedTilesetIsOneWarning) {
    folder.replace("tiles.tsx", "<image ", R"(<image width="48" height="16" )");
    Image large(96, 32);
    for (int y = 0; y < large.height; ++y) {
        for (int x = 0; x < large.width; ++x)
            large.at(x, y) = Rgba::opaque(colour_rgb[(x / 2 + y / 2) % 2 == 0 ? white : 0x16]);
    }
    folder.write("tiles.png", large);
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("is 48x16 px, but it is 96x32")));
}

TEST_F(Maps, AFaultInASharedTilesetIsOneMessage) {
    add_second_level();
    paint("tiles.png", 0, 1, {0x01, 0x02, 0x03, 0x04});
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("map.tmx: cell (0, 0): has 5 colours")));
    fill("tiles.png", 16, 16, white);
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("past the end"), HasSubstr("cell (1, 0)")));
    folder.write("tiles.png", "not a picture");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("tiles.png")));
    remove(folder / "tiles.tsx");
    EXPECT_THAT(errors(), ElementsAre(HasSubstr("map.tmx:2: ")));
}

class MapClasses : public Maps {
protected:
    MapClasses() {
        dot::write_map(folder, {},
                       R"(<objectgroup><object id="1" type="lamp"/><object id="2" type="lamp" x="9">
<properties><property name="size" value="3"/></properties></object></objectgroup>)");
    }

    void write_project(const char* member, const char* use = "object") const {
        folder.write(
            "mine.tiled-project",
            fmt::format(
                R"({{"propertyTypes": [{{"name": "lamp", "useAs": ["{}"], "members": [{{{}}}]}}]}})",
                use, member));
    }
};

TEST_F(MapClasses, GiveTheirDefaultsToObjectsThatSetNone) {
    write_editor_files(folder.path(), dot::program.schema);
    EXPECT_THAT(lamp_sizes(), ElementsAre(7, 3));
    folder.replace("objecttypes.xml", "default=\"7\"", "default=\"20\"");
    EXPECT_THAT(lamp_sizes(), ElementsAre(20, 3));
    EXPECT_THAT(warnings(), IsEmpty());

    write_project(R"("name": "size", "value": 30)", "layer");
    EXPECT_THAT(lamp_sizes(), ElementsAre(20, 3));
    write_project(R"("name": "size", "value": 30)");
    EXPECT_THAT(lamp_sizes(), ElementsAre(30, 3));
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("Make them agree")));
}

TEST_F(MapClasses, CanBeInAFileThatTheProjectNames) {
    folder.write("mine.tiled-project", R"({"objectTypesFile": "types/mine.json"})");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("mine.json does not exist")));
    folder.write("types/mine.json",
                 R"([{"name": "lamp", "properties": [{"name": "size", "value": 40}]}])");
    EXPECT_THAT(lamp_sizes(), ElementsAre(40, 3));
    EXPECT_THAT(folder.sixty("info types/mine.json").out, HasSubstr("lamp"));
    folder.write("types/mine.json", R"([{"name": "lamp")");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("mine.json: is not a list of Tiled's object "
                                                  "types: it is not valid JSON")));
}

TEST_F(MapClasses, DoNotKeepADefaultThatTheRulesHaveSinceChanged) {
    write_editor_files(folder.path(), dot::program.schema);
    for (const char* const file : {"objecttypes.xml", ".sixty-classes.xml"})
        folder.replace(file, "default=\"7\"", "default=\"5\"");
    EXPECT_THAT(lamp_sizes(), ElementsAre(7, 3));
}

TEST_F(MapClasses, ThatCannotBeUsedAreWarnings) {
    write_project(R"("name": "size", "value": 100)");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("class \"lamp\": size: is 100, but must be")));
    EXPECT_THAT(lamp_sizes(), ElementsAre(7, 3));
    write_project(R"("name": "sise", "value": 1)");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("Did you mean \"size\"")));
    folder.write("mine.tiled-project", "{ broken");
    EXPECT_THAT(warnings(), ElementsAre(HasSubstr("is not a Tiled project")));
}

}  // namespace
}  // namespace sixty::test
