// Loads a map, tileset or template in the shape of Tiled's JSON, even if it was saved as XML, so
// that one reader serves both formats. Values from XML stay strings, which Node's accessors accept.
#pragma once

#include <nlohmann/json.hpp>

#include "sixty/tools/formats/tiled.hpp"

namespace sixty::tiled {

using Json = nlohmann::json;

Json read_document(const Path& path, const SourceFolder& folder, usize limit = max_document_bytes);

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
    Node child(const char* key) const;
    std::vector<Node> children(const char* key) const;

    // Tiled 1.9 calls this attribute `class`. Earlier and later versions call it `type`.
    std::string type() const { return has("class") ? text("class") : text("type"); }
    Properties properties() const;
};

// Decodes the global tile ids of `chunk`, using the encoding that `layer` names. For a finite map,
// `chunk` is the layer itself.
std::vector<u32> decode_cells(const Node& layer, const Node& chunk);

}  // namespace sixty::tiled
