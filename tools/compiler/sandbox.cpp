#include "sixty/tools/compiler/sandbox.hpp"

#include <algorithm>

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/file_log.hpp"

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

std::vector<Path> source_tree(const Path& folder) {
    std::vector<Path> files;
    FileLog::note(folder);
    std::filesystem::recursive_directory_iterator walk(
        folder, std::filesystem::directory_options::skip_permission_denied);
    for (const auto& entry : walk) {
        std::error_code unreadable;
        if (entry.path().filename().string().starts_with('.') ||
            exists(entry.path() / "CMakeCache.txt", unreadable)) {
            walk.disable_recursion_pending();
        } else if (entry.is_regular_file(unreadable)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string format_overlay(const Path& root, const std::vector<Path>& trusted_folders) {
    std::string text = "{version: 0, fallthrough: false, use-external-names: false, roots: [\n";
    for (const Path& folder : trusted_folders) text += overlay_entry("directory-remap", folder);
    for (const Path& file : source_tree(root)) {
        if (is_inside(canonical(file), root)) text += overlay_entry("file", file);
    }
    return text + "]}\n";
}

}  // namespace sixty::compiler
