#include "sixty/tools/formats/tiled.hpp"

#include <gmock/gmock.h>

#include "sixty/tests/support/scratch.hpp"
#include "sixty/tools/formats/tiled_facts.hpp"

namespace sixty::test {
namespace {

using testing::HasSubstr;

class Tiled : public testing::Test {
protected:
    tiled::Map read(const std::string& body, const std::string& attributes = {}) {
        return tiled::read_map(folder.write(
            "m.tmx",
            fmt::format(
                R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" {}>
<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="1" class="door"/></tileset>{}</map>)",
                attributes, body)));
    }

    tiled::Map read_layer(const std::string& data) {
        return read(R"(<layer name="L" width="2" height="2">)" + data + "</layer>");
    }

    static std::string cells_of(const tiled::Map& map) {
        std::string text;
        for (const auto& [column, row, tile] : map.tile_layers.at(0).cells) {
            text += fmt::format("({},{})={}{} ", column, row, tile.id, tile.flip_x ? "x" : "");
        }
        return text;
    }

    Scratch folder;
};

TEST_F(Tiled, ADamagedFileIsBlamedInItsOwnFormat) {
    const auto refusal = [&](const char* name, const std::string& text) {
        return error_of([&] { tiled::read_map(folder.write(name, text)); });
    };
    for (const char* text : {"", "// A note\n{}", "\xFF\xFE{"}) {
        EXPECT_THAT(refusal("m.tmj", text), HasSubstr("is not valid JSON")) << text;
        EXPECT_THAT(refusal("m.tmx", text), HasSubstr("is not valid XML")) << text;
    }
    EXPECT_THAT(refusal("m.json", "[1]"), HasSubstr("map"));
}

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
    for (
        const char* data : {
            "<data encoding=\"csv\">\r\n1,0,\r\n2147483650,3\r\n</data>",
            R"(<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="3"/></data>)",
            R"(<data encoding="base64"> AQAAAAAAAAACAACAAwAAAA== </data>)",
            R"(<data encoding="base64" compression="zlib">eJxjZIAAJgaGBmYgDQACvACH</data>)",
            R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgAAmBoYGZiANAMXCpaMQAAAA</data>)",
            R"(<data encoding="base64" compression="zstd">KLUv/QRYgQAAAQAAAAAAAAACAACAAwAAAAMHgHw=</data>)",
        }) {
        EXPECT_EQ(cells_of(read_layer(data)), "(0,0)=0 (0,1)=1x (1,1)=2 ") << data;
    }
}

TEST_F(Tiled, JsonReadsLikeXml) {
    folder.write(
        "sets/t.tsx",
        R"(<tileset tilewidth="16" tileheight="16"><image source="..\art\t.png"/></tileset>)");
    const tiled::Map map = tiled::read_map(folder.write("m.tmj",
                                                        "\xEF\xBB\xBF"
                                                        R"({
        "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "sets/t.tsx"}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 2, "data": [1, 0, 2147483650, 3]}]})"));
    EXPECT_EQ(cells_of(map), "(0,0)=0 (0,1)=1x (1,1)=2 ");
    EXPECT_EQ(map.tilesets.at(0)->image->path, folder / "art/t.png");
}

TEST_F(Tiled, AnInfiniteMapSpansItsTiles) {
    const tiled::Map map =
        read(R"(<layer><data encoding="csv"><chunk x="-2" y="4" width="2" height="1">1,0</chunk>
<chunk x="6" y="0" width="2" height="1">0,2</chunk></data></layer>)",
             R"(infinite="1")");
    EXPECT_EQ(cells_of(map), "(7,0)=1 (-2,4)=0 ");
    EXPECT_EQ(std::tuple(map.first_column, map.first_row, map.columns, map.rows),
              std::tuple(-2, 0, 10, 5));
}

TEST_F(Tiled, GroupsPassDownOffsetParallaxAndVisibility) {
    const tiled::Map map = read(R"(<group offsety="8" parallaxx="0.5" visible="0">
<imagelayer offsety="3" parallaxx="0.5"><image source="a.png"/></imagelayer></group>)");
    const tiled::ImageLayer& layer = map.image_layers.at(0);
    EXPECT_EQ(std::tuple(layer.offset_y, layer.parallax_x, layer.visible),
              std::tuple(11.0, 0.25, false));
}

TEST_F(Tiled, ObjectsTakeFromTilesAndTemplates) {
    folder.write("t.tx", R"(<template><object type="lamp" width="4" height="6"><properties>
<property name="a" value="1"/><property name="b" value="2"/></properties></object></template>)");
    const tiled::Map map =
        read(R"(<objectgroup><object id="1" gid="2" x="32" y="48" width="16" height="16"/>
<object id="2" template="t.tx" x="10" y="20" rotation="90"><properties><property name="b" value="3"/></properties></object></objectgroup>)");
    const tiled::Object& door = map.object_layers.at(0).objects.at(0);
    const tiled::Object& lamp = map.object_layers.at(0).objects.at(1);
    EXPECT_EQ(std::tuple(door.type, door.left, door.top), std::tuple("door", 32.0, 32.0));
    EXPECT_EQ(lamp.type, "lamp");
    EXPECT_EQ(lamp.properties, (tiled::Properties{{"a", "1"}, {"b", "3"}}));
    EXPECT_NEAR(lamp.left, 4, 1e-9);
    EXPECT_NEAR(lamp.height, 4, 1e-9);
}

TEST_F(Tiled, AnInstanceReplacesItsTemplatesShapeButNotWithAnEmptySize) {
    folder.write(
        "t.tx",
        R"(<template><object x="50" class="lamp" width="4" height="6"><polygon points="0,0 9,9"/></object></template>)");
    const tiled::Map map = read(
        R"(<objectgroup><object template="t.tx" type="bulb" width="0" height="0" gid="0"><ellipse/></object></objectgroup>)");
    const tiled::Object& object = map.object_layers.at(0).objects.at(0);
    EXPECT_EQ(std::tuple(object.type, object.shape, object.left, object.width, object.height),
              std::tuple("bulb", tiled::Object::Shape::ellipse, 0.0, 4.0, 6.0));
}

TEST_F(Tiled, ReadsWhatOldVersionsSaved) {
    const tiled::Map json = tiled::read_map(folder.write("m.json", R"({"orientation": "orthogonal",
        "tilesets": [{"firstgid": 1, "tiles": {"3": {"type": "lamp"}}, "tileproperties": {"3": {"a": 1}}}],
        "layers": [{"type": "objectgroup", "objects": [{"gid": 4, "properties": {"b": true}}]}]})"));
    const tiled::Object& lamp = json.object_layers.at(0).objects.at(0);
    EXPECT_EQ(lamp.type, "lamp");
    EXPECT_EQ(lamp.properties, (tiled::Properties{{"a", "1"}, {"b", "true"}}));

    const tiled::Map xml = read(R"(<imagelayer x="3" y="5"><image source="a.png"/></imagelayer>)");
    EXPECT_EQ(std::pair(xml.image_layers.at(0).offset_x, xml.image_layers.at(0).offset_y),
              std::pair(3.0, 5.0));
}

TEST_F(Tiled, AnInfiniteMapsLayerNeedNotBeInChunks) {
    const tiled::Map map =
        read(R"(<layer width="2" height="1"><data encoding="csv">2147483648,2</data></layer>
<layer width="2" height="2"><data encoding="csv"/></layer>)",
             R"(infinite="1")");
    EXPECT_EQ(cells_of(map), "(1,0)=1 ");
}

TEST_F(Tiled, AMissingFileIsReportedOnTheLineThatNamesIt) {
    folder.write("Set.tsx", "<tileset/>");
    EXPECT_THAT(error_of([&] { read("\n<tileset firstgid='9' source='set.tsx'/>"); }),
                testing::AllOf(HasSubstr("m.tmx:3: "), HasSubstr("Set.tsx")));
    EXPECT_THAT(
        error_of([&] { read("<objectgroup>\n\n<object template=\"no.tx\"/></objectgroup>"); }),
        HasSubstr("m.tmx:4: "));
    const Path json = folder.write("m.tmj", R"({"orientation": "orthogonal", "tilesets": [
        {"firstgid": 1, "source": "Set.tsx"},
        {"firstgid": 9, "source" : "sets\/gone.tsx"}]})");
    EXPECT_THAT(error_of([&] { tiled::read_map(json); }), HasSubstr("m.tmj:3: "));
}

TEST_F(Tiled, NamesAFileThatIsGivenAsAMapButIsNot) {
    const auto error_for = [&](const char* name, const char* text) {
        return error_of([&] { tiled::read_map(folder.write(name, text)); });
    };
    EXPECT_THAT(error_for("a.ldtk", "{}"), HasSubstr("LDtk"));
    EXPECT_THAT(error_for("a.nam", "\1\2"), HasSubstr("nametable"));
    EXPECT_THAT(error_for("a.world", R"({"maps": []})"), HasSubstr("is a Tiled world"));
}

TEST_F(Tiled, DescribesItsOtherFiles) {
    const auto facts = [&](const char* name, const char* text) {
        return tiled::describe(folder.write(name, text)).value_or("a map").dump();
    };
    folder.write("t.png", Image(64, 32));
    using testing::AllOf;
    EXPECT_THAT(
        facts(
            "t.tsx",
            R"(<tileset tilewidth="16" tileheight="16" tilecount="2"><image source="t.png"/><tile id="1" type="wall"/></tileset>)"),
        AllOf(HasSubstr(R"("kind":"tileset")"), HasSubstr(R"({"name":"wall","tiles":1})"),
              HasSubstr("exported at 2x")));
    EXPECT_THAT(facts("t.tsj", R"({"tilewidth": 8, "tileheight": 8, "image": "gone.png"})"),
                AllOf(HasSubstr(R"("tile_width":8)"), HasSubstr("gone.png does not exist")));
    EXPECT_THAT(facts("t.tj", R"({"type": "template", "object": {"type": "lamp"}})"),
                HasSubstr(R"("class":"lamp")"));
    EXPECT_THAT(facts("t.tx", R"(<template><object width="4"/></template>)"),
                HasSubstr(R"("width":4)"));
    EXPECT_THAT(facts("t.world", R"({"maps": [{"fileName": "a.tmx", "x": 256}]})"),
                HasSubstr(R"({"file":"a.tmx","x":256,"y":0})"));
    EXPECT_THAT(facts("t.tiled-project",
                      R"({"propertyTypes": [{"name": "lamp", "members": [{"name": "lit"}]}]})"),
                HasSubstr(R"({"name":"lamp","properties":1})"));
    EXPECT_EQ(facts("t.xml", R"(<map orientation="orthogonal"/>)"), R"("a map")");
}

TEST_F(Tiled, ErrorsNameThePlace) {
    EXPECT_THAT(
        error_of([&] {
            read("<objectgroup><object id='7'><polygon points='\xFF'/></object></objectgroup>");
        }),
        HasSubstr("object 7: \"x\" is not a usable number"));
    EXPECT_THAT(
        error_of([&] { read_layer(R"(<data encoding="csv">1,2,3</data>)"); }),
        HasSubstr("m.tmx: layer \"L\": has 3 values, so it does not hold exactly 2x2 cells"));
    EXPECT_THAT(error_of([&] { read("\n<layer>"); }), HasSubstr("m.tmx:3: is not valid XML"));
    EXPECT_THAT(error_of([&] { read(R"(<layer width="99999" height="99999"/>)"); }),
                HasSubstr("Resize the map"));
}

}  // namespace
}  // namespace sixty::test
