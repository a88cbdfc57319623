#include "sixty/tools/formats/tiled_document.hpp"

#include <cmath>

#include <pugixml.hpp>

#include "sixty/tools/formats/foreign_formats.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty::tiled {
namespace {

Error too_deep(const Path& path) {
    return {path, "nests more than {} levels deep. Flatten its groups", max_nesting};
}

Json attributes_of(pugi::xml_node element) {
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : element.attributes()) {
        json[attribute.name()] = attribute.value();
    }
    return json;
}

Json cells_of(pugi::xml_node data) {
    if (!data.child("tile")) return data.text().get();
    Json ids = Json::array();
    for (const pugi::xml_node tile : data.children("tile"))
        ids.push_back(tile.attribute("gid").as_uint());
    return ids;
}

void add_layer_data(Json& layer, pugi::xml_node data) {
    layer.update(attributes_of(data));
    for (const pugi::xml_node chunk : data.children("chunk")) {
        layer["chunks"].emplace_back(attributes_of(chunk))["data"] = cells_of(chunk);
    }
    if (!data.child("chunk")) layer["data"] = cells_of(data);
}

Json points_of(std::string_view text) {
    Json points = Json::array();
    while (!text.empty()) {
        const std::string_view point = take_word(text);
        const usize comma = point.find(',');
        points.push_back({{"x", point.substr(0, comma)}, {"y", point.substr(comma + 1)}});
    }
    return points;
}

// Converts a child element that needs no recursion, such as an image or a property list.
void add_leaf(Json& json, pugi::xml_node child) {
    const std::string_view name = child.name();
    if (name == "data") {
        add_layer_data(json, child);
    } else if (name == "image") {
        json["image"] = child.attribute("source").value();
        json["transparentcolor"] = child.attribute("trans").value();
        json["imagewidth"] = child.attribute("width").as_int();
        json["imageheight"] = child.attribute("height").as_int();
        // Tiled's JSON holds an embedded picture as a data URL.
        if (!child.child("data").empty() && child.attribute("source").empty())
            json["image"] = "data:";
    } else if (name == "polygon" || name == "polyline") {
        json[child.name()] = points_of(child.attribute("points").value());
    } else if (name == "ellipse" || name == "capsule" || name == "point" || name == "text") {
        json[child.name()] = true;
    } else if (name == "tileoffset") {
        json["tileoffset"] = attributes_of(child);
    } else if (name == "animation") {
        for (const pugi::xml_node frame : child.children("frame")) {
            json["animation"].push_back(attributes_of(frame));
        }
    } else if (name == "properties") {
        for (const pugi::xml_node property : child.children("property")) {
            Json& added = json["properties"].emplace_back(attributes_of(property));
            if (!added.contains("value")) added["value"] = property.text().get();
        }
    }
}

Json from_xml(pugi::xml_node element, const Path& path, int depth) {
    if (depth > max_nesting) throw too_deep(path);
    const bool in_template = std::string_view(element.name()) == "template";
    Json json = attributes_of(element);
    // These keys are filled with lists below, so any attribute of the same name is dropped first.
    for (const char* list :
         {"layers", "tilesets", "tiles", "objects", "properties", "animation", "chunks"}) {
        json.erase(list);
    }
    for (const pugi::xml_node child : element.children()) {
        const std::string name = child.name();
        if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
            json["layers"].emplace_back(from_xml(child, path, depth + 1))["type"] =
                name == "layer" ? "tilelayer" : name;
        } else if (name != "tileset" && name != "tile" && name != "object") {
            add_leaf(json, child);
        } else if (in_template) {
            json[name] = from_xml(child, path, depth + 1);
        } else {
            json[name + 's'].push_back(from_xml(child, path, depth + 1));
        }
    }
    return json;
}

Json parse_xml(const std::string& contents, const Path& path) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(contents.data(), contents.size());
    if (!result) {
        const auto before = std::string_view(contents).substr(0, result.offset);
        throw Error(fmt::format("{}:{}", path.string(), std::ranges::count(before, '\n') + 1),
                    "is not valid XML ({}). Save it again from Tiled", result.description());
    }
    Json json = from_xml(document.document_element(), path, 0);
    json["type"] = document.document_element().name();
    return json;
}

Json parse_json(const std::string& contents, const Path& path) {
    try {
        Json document = Json::parse(contents);
        // In JSON each group takes two levels of nesting: an array and an object.
        if (is_deeper_than(document, 2 * max_nesting)) throw too_deep(path);
        return document;
    } catch (const Json::exception& error) {
        throw Error(path, "is not valid JSON ({}). Save it again from Tiled", error.what());
    }
}

// Finds the line on which each file is first named. The JSON parser keeps no positions, so this
// looks in the text itself, for `key="name"` or `"key": "name"`.
std::map<std::string, usize> lines_of_names(std::string_view text, bool is_json) {
    std::map<std::string, usize> lines;
    for (const std::string_view key : {"source", "image", "template"}) {
        usize line = 1;
        usize counted = 0;
        for (usize at = text.find(key); at != text.npos; at = text.find(key, at)) {
            at += key.size() + (is_json ? 1 : 0);
            const usize open = text.find_first_not_of(" \t:=", at);
            if (open == text.npos || (text[open] != '"' && text[open] != '\'')) continue;
            const usize close = text.find(text[open], open + 1);
            if (close == text.npos) break;
            line += std::ranges::count(text.substr(counted, open - counted), '\n');
            counted = open;
            at = close;
            const std::string_view quoted = text.substr(open, close + 1 - open);
            const Json name = is_json ? Json::parse(quoted, nullptr, false)
                                      : Json(quoted.substr(1, quoted.size() - 2));
            if (name.is_string()) lines.try_emplace(name.get<std::string>(), line);
        }
    }
    return lines;
}

// The first character decides. If it suits neither form, the file's name picks the parser, so that
// the error speaks of the right one.
bool is_json_file(std::string_view contents, const Path& file) {
    const std::string_view text = trim(Lines(contents).rest());
    if (text.starts_with('{') || text.starts_with('<')) return text.starts_with('{');
    const std::string extension = extension_of(file);
    return extension.ends_with('j') || extension == ".json" || extension == ".world";
}

std::string as_text(const Json& value) {
    if (value.is_null()) return {};
    if (value.is_string()) return value.get<std::string>();
    // Text that came from XML need not be valid UTF-8.
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

bool is_deeper_than(const Json& json, int depth) {
    return json.is_structured() &&
           (depth == 0 || std::any_of(json.begin(), json.end(), [&](const Json& member) {
                return is_deeper_than(member, depth - 1);
            }));
}

Document::Document(Path file, const SourceFolder& folder, usize limit) : file_(std::move(file)) {
    const std::string contents = folder.read(file_, limit);
    refuse_foreign_format(contents, file_);
    const bool is_json = is_json_file(contents, file_);
    json_ = is_json ? parse_json(contents, file_) : parse_xml(contents, file_);
    lines_ = lines_of_names(contents, is_json);
}

std::string Document::kind() const {
    const Node node = root();
    if (node.has("orientation")) return "map";
    // Older JSON files do not state their type.
    if (node.has("tilewidth") && !node.has("type")) return "tileset";
    if (node.has("maps") || node.has("patterns")) return "world";
    // As JSON, a file of object types is a bare list of them.
    if (json_.is_array() && !json_.empty() && json_[0].contains("name")) return "objecttypes";
    return node.text("type");
}

std::string Document::place_of(const std::string& name) const {
    const auto found = lines_.find(name);
    if (found == lines_.end()) return file_;
    return fmt::format("{}:{}", file_.string(), found->second);
}

std::string Node::text(const char* key) const {
    return has(key) ? as_text(json[key]) : std::string();
}

double Node::number(const char* key, double fallback) const {
    if (!has(key)) return fallback;
    constexpr double limit = 1e9;
    const auto value = parse_decimal(text(key));
    if (!value || std::abs(*value) > limit) {
        throw Error(place, "\"{}\" is not a usable number. Set it again in Tiled", key);
    }
    return *value;
}

int Node::whole(const char* key) const {
    return static_cast<int>(number(key));
}

u32 Node::id(const char* key) const {
    if (const auto value = parse_number<u32>(text(key))) return *value;
    throw Error(place, "\"{}\" is missing or is not a tile id. Save it again from Tiled", key);
}

bool Node::flag(const char* key, bool fallback) const {
    return has(key) ? text(key) == "true" || text(key) == "1" : fallback;
}

std::optional<u32> Node::colour(const char* key) const {
    const std::string digits = text(key);
    if (digits.empty()) return std::nullopt;
    const auto value =
        parse_number<u32>(std::string_view(digits).substr(digits[0] == '#' ? 1 : 0), 16);
    if (!value)
        throw Error(place, "\"{}\" is not a colour such as #RRGGBB. Set it again in Tiled", key);
    return *value & 0xFFFFFF;
}

bool Node::has_alpha(const char* key) const {
    const std::string digits = lower_case(text(key));
    return digits.size() >= 8 && digits.compare(digits.size() - 8, 2, "ff") != 0;
}

Node Node::child(const char* key) const {
    static const Json absent;
    return {has(key) ? json[key] : absent, place};
}

std::vector<Node> Node::children(const char* key) const {
    std::vector<Node> nodes;
    for (const Json& element : child(key).json) nodes.push_back({element, place});
    return nodes;
}

Properties Node::properties() const {
    Properties values;
    usize bytes = 0;
    const Json& list = child("properties").json;
    for (const auto& entry : list.items()) {
        // Before Tiled 1.2, JSON held properties as an object, with their names as its keys.
        const Node property{entry.value(), place};
        const bool is_listed = entry.value().is_object();
        const auto& [name, value] =
            *values
                 .insert_or_assign(is_listed ? property.text("name") : entry.key(),
                                   is_listed ? property.text("value") : as_text(entry.value()))
                 .first;
        bytes += sizeof(Properties::value_type) + name.size() + value.size();
        if (bytes > max_property_bytes)
            throw Error(place, "has more than the limit of {} KiB of properties. Remove some",
                        max_property_bytes >> 10);
    }
    return values;
}

}  // namespace sixty::tiled
