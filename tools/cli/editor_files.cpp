#include "sixty/tools/cli/editor_files.hpp"

#include <fmt/core.h>

namespace sixty::cli {
namespace {

// The names written here are a bundled program's identifiers, so none needs escaping.
struct TiledProperty {
    std::string_view type;
    std::string value;  // Written as an XML attribute's value.

    explicit TiledProperty(const Setting& setting) {
        const i32 fallback = setting.fallback.value_or(setting.least);
        value = fmt::format("{}", static_cast<double>(fallback) / scale_of(setting.unit));
        type = scale_of(setting.unit) == 1 ? "int" : "float";
        if (setting.unit == Unit::object) type = "object";
        if (setting.unit == Unit::flag) {
            type = "bool";
            value = fallback != 0 ? "true" : "false";
        }
        if (setting.unit == Unit::choice || setting.unit == Unit::jump) {
            type = "string";
            value = setting.choices.empty() ? "" : pick(setting.choices, fallback);
        }
    }

    std::string json_value() const { return type == "string" ? '"' + value + '"' : value; }
};

std::string format_palette() {
    std::string text = "GIMP Palette\nName: Sixty\nColumns: 16\n#\n";
    for (int colour = 0; colour < colour_count; ++colour) {
        const u32 rgb = colour_rgb[colour];
        text += fmt::format("{:3} {:3} {:3}\t${:02X}\n", rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF,
                            colour);
    }
    return text;
}

}  // namespace

// Tiled 1.8 reads the classes from the XML file, and later versions from the project itself.
void write_editor_files(const Path& folder, const Schema& schema) {
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n";
    std::string json;
    int id = 0;
    const auto add_class = [&](std::string_view name, std::string_view use, std::string_view colour,
                               View<Setting> properties) {
        xml += fmt::format(" <objecttype name=\"{}\" color=\"{}\">\n", name, colour);
        std::string members;
        for (const Setting& setting : properties) {
            const TiledProperty property(setting);
            xml += fmt::format("  <property name=\"{}\" type=\"{}\" default=\"{}\"/>\n",
                               setting.name, property.type, property.value);
            members += fmt::format(R"({}{{"name": "{}", "type": "{}", "value": {}}})",
                                   members.empty() ? "" : ", ", setting.name, property.type,
                                   property.json_value());
        }
        xml += " </objecttype>\n";
        ++id;
        json += fmt::format(
            R"({}    {{"id": {}, "name": "{}", "type": "class", "useAs": ["{}"], "color": "{}", "members": [{}]}})",
            id == 1 ? "" : ",\n", id, name, use, colour, members);
    };
    for (const ObjectClass& object : schema.object_classes)
        add_class(object.name, "object", "#e9a911", object.properties);
    // Kind 0 is skipped because it stands for a tile with no class.
    for (usize kind = 1; kind < schema.tile_kinds.size(); ++kind)
        add_class(schema.tile_kinds[kind].name, "tile", "#1c60ea", {});

    write_file(folder / "objecttypes.xml", xml + "</objecttypes>\n");
    write_file(folder / "game.tiled-project",
               "{\n  \"folders\": [\".\"],\n  \"objectTypesFile\": \"objecttypes.xml\",\n  "
               "\"propertyTypes\": [\n" +
                   json + "\n  ]\n}\n");
    write_file(folder / "sixty.gpl", format_palette());
}

}  // namespace sixty::cli
