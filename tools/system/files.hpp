// Whole files in and out. Every failure is an Error that names the file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sixty/core/base/strings.hpp"
#include "sixty/tools/system/unfinished_files.hpp"

namespace sixty {

using Path = std::filesystem::path;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

inline constexpr std::size_t max_source_bytes = std::size_t{64} << 20;

std::string read_file(const Path& path, std::size_t limit = max_source_bytes);

// Replaces the file in one step, so a failure or a kill leaves the old one whole.
void write_file(const Path& path, std::string_view contents);

// In lower case, with its dot.
std::string extension_of(const Path& path);

// Goes by the names alone, so any links must have been resolved. A folder is inside itself.
bool is_inside(const Path& path, const Path& folder);

// A path that a file names, as Windows writes it too, taken from that file's folder.
Path beside(const Path& file, std::string named);

// The files in a folder that have the extension, by name. A missing folder has none.
std::vector<Path> list_files(const Path& folder, std::string_view extension);

// Every file at any depth, as a path from the folder.
std::vector<Path> files_under(const Path& folder);
void copy_files(const Path& from, const Path& to, const std::vector<Path>& files);

// `stem.cart`, or if that is taken `stem-2.cart`, and so on.
Path unused_name(const Path& stem, const std::string& extension);

// Renames `name` to `name.label`, or to an unused name like it, and returns that.
Path set_aside(const Path& file, std::string_view label);

// A file that is added to a piece at a time. Each piece reaches the system before `append` returns.
class GrowingFile {
public:
    explicit GrowingFile(Path path);
    void append(std::string_view piece);

private:
    Path path_;
    File file_;
};

// A new file, written likewise, that takes the place of any old file only when it is finished, and
// in one step.
class ReplacementFile {
public:
    explicit ReplacementFile(Path path);

    void append(std::string_view piece);
    // For another program to write the contents to, instead.
    const Path& working_path() const { return temporary_ ? temporary_->path() : path_; }
    void finish();

private:
    Path path_;
    Path target_;
    std::optional<UnfinishedFile> temporary_;  // None for a device or a pipe.
    File file_{nullptr, std::fclose};
};

}  // namespace sixty
