// TOML for schemas: each value knows its place, and each wrong type or key is an Error.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sixty/tools/system/source_folder.hpp"

namespace sixty {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20;

class TomlValue {
public:
    // The file's top table. Any file may have a `format` there, and a newer one is refused.
    static TomlValue read(const Path& path, const SourceFolder& folder = {});
    static TomlValue parse(std::string_view text, const Path& file);

    const Path& file() const;

    // Such as `cart.toml:12: tuning.walk_cap`.
    std::string place() const;

    std::string text() const;
    bool flag() const;
    int whole(int least, int most) const;
    // A number, or a fraction in quotes such as "152/4096".
    double number() const;
    double number(double least, double most) const;
    // A path from this file's folder.
    Path path() const;

    bool is_text() const;
    bool is_table() const;
    bool is_list() const;
    // A value that is no list counts as a list of one.
    std::vector<TomlValue> list() const;

    // These are for tables.
    std::optional<TomlValue> find(std::string_view key) const;
    TomlValue operator[](std::string_view key) const;
    // In the order of their keys.
    std::vector<std::pair<std::string, TomlValue>> entries() const;
    // Reports every other key, with the one that was probably meant.
    void allow_only(const std::vector<std::string>& keys) const;

private:
    // Keeps toml++ out of this header, since it is slow to compile.
    struct Node;

    explicit TomlValue(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

    std::shared_ptr<const Node> node_;
};

using TomlReader = std::function<TomlValue(const Path&)>;

// In quotes, with whatever needs it escaped.
std::string toml_string(const std::string& text);

}  // namespace sixty
