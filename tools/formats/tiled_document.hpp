// Loads a map, tileset or template in the shape of Tiled's JSON, even if it was saved as XML, so
// that one reader serves both formats. Values from XML stay strings, which Node's accessors accept.
#pragma once

#include <nlohmann/json.hpp>

#include "sixty/tools/formats/tiled.hpp"

namespace sixty::tiled {

using Json = nlohmann::json;

// A Node is a JSON object in a document, with the location that errors about it should name.
struct Node {
    const Json& json;
    std::string place;

    bool has(const char* key) const { return json.contains(key); }
    std::string text(const char* key) const;
    double number(const char* key, double fallback = 0) const;
    int whole(const char* key) const;
    u32 id(const char* key) const;
    bool flag(const char* key, bool fallback = false) const;
    std::optional<u32> colour(const char* key) const;
    // Returns whether the colour is written as #AARRGGBB, and is not opaque.
    bool has_alpha(const char* key) const;
    Node child(const char* key) const;
    std::vector<Node> children(const char* key) const;

    // Tiled 1.9 calls this attribute `class`. Earlier and later versions call it `type`.
    std::string type() const { return text("class").empty() ? text("type") : text("class"); }
    Properties properties() const;
};

class Document {
public:
    Document(Path file, const SourceFolder& folder, usize limit = max_document_bytes);

    const Path& file() const { return file_; }
    Node root() const { return {json_, file_}; }
    // Returns what the file holds, in Tiled's word: "map", "tileset", "template", "world" or
    // "objecttypes". Any other file gives another word, or none.
    std::string kind() const;
    // Returns "FILE:LINE" for the first place where the document names another file in this way.
    std::string place_of(const std::string& name) const;

private:
    Path file_;
    Json json_;
    std::map<std::string, usize> lines_;
};

// Returns whether the node's picture is stored inside the document.
bool embeds_image(const Node& node);
// Returns the picture that a tileset, a tile or an image layer names, if any.
std::optional<NamedImage> read_image(const Node& node, const Document& document);
Tileset read_tileset(const Node& node, const Document& document);

// Returns the object's members laid over those of its template, as Tiled combines them.
Json with_template(const Json& instance, Json base);
// Reads an object that already has its template's members. `tile` is the one that it shows, if any.
Object read_object(const Node& node, const Layer& layer, const std::optional<PlacedTile>& tile);

// Depth is checked after parsing, because a parser callback takes quadratic time on a long list.
bool is_deeper_than(const Json& json, int depth);

// Decodes the global tile ids of `chunk`, using the encoding that `layer` names. For a finite map,
// `chunk` is the layer itself.
std::vector<u32> decode_cells(const Node& layer, const Node& chunk);

}  // namespace sixty::tiled
