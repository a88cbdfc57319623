#include "sixty/tools/compiler/sandbox.hpp"

#include "sixty/tools/system/error.hpp"

namespace sixty::compiler {
namespace {

// Clang reads the overlay as YAML, in which this is a string with any bytes in it.
std::string yaml_string(const Path& path) {
    std::string text = "\"";
    for (const char letter : path.string()) {
        const auto code = static_cast<unsigned char>(letter);
        const bool plain = code >= ' ' && letter != '"' && letter != '\\' && code != 0x7F;
        text += plain ? std::string(1, letter) : fmt::format("\\x{:02X}", code);
    }
    return text + '"';
}

std::string overlay_entry(std::string_view type, const Path& path) {
    return fmt::format("{{type: {0}, name: {1}, external-contents: {1}}},\n", type,
                       yaml_string(path));
}

}  // namespace

std::string format_overlay(const SourceFolder& source, const std::vector<Path>& trusted_folders) {
    std::string text = "{version: 0, fallthrough: false, use-external-names: false, roots: [\n";
    for (const Path& folder : trusted_folders) text += overlay_entry("directory-remap", folder);
    for (const Path& file : source.list_tree(source.real_root())) {
        if (is_inside(canonical(file), source.real_root())) text += overlay_entry("file", file);
    }
    return text + "]}\n";
}

}  // namespace sixty::compiler
