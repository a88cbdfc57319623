// A map, tileset or template file in the shape of Tiled's JSON, whichever way it was saved, so that
// one reader serves both. Values from XML stay strings, which the accessors below accept.
#pragma once

#include <nlohmann/json.hpp>

#include "sixty/tools/formats/tiled.hpp"

namespace sixty::tiled {

using Json = nlohmann::json;

Json read_document(const Path& path, const SourceFolder& folder, usize limit = max_document_bytes);

// An object in a document, and the place to name in an error about it.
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

    // `class` in Tiled 1.9, and `type` before and since.
    std::string type() const { return has("class") ? text("class") : text("type"); }
    Properties properties() const;
};

// The global tile ids of a layer or chunk, in any encoding that `layer` names.
std::vector<u32> decode_cells(const Node& layer, const Node& chunk);

}  // namespace sixty::tiled
