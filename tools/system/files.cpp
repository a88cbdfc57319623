#include "sixty/tools/system/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <system_error>

#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/file_reader.hpp"
#include "sixty/tools/system/letter_case.hpp"
#include "sixty/tools/system/text.hpp"

namespace sixty {
namespace {

Error write_failure(const Path& path) {
    return {path, "cannot be written: {}. Check that its folder exists, is writable and has room",
            std::generic_category().message(errno)};
}

bool put(const File& file, std::string_view contents) {
    return std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
           std::fflush(file.get()) == 0;
}

}  // namespace

std::string read_file(const Path& path, std::size_t limit) {
    std::string contents;
    FileReader(path, limit).append_rest(contents);
    return contents;
}

void write_file(const Path& path, std::string_view contents) {
    ReplacementFile file(path);
    file.append(contents);
    file.finish();
}

std::string extension_of(const Path& path) {
    return lower_case(path.extension());
}

bool is_inside(const Path& path, const Path& folder) {
    const Path from_folder = path.lexically_relative(folder);
    return !from_folder.empty() && *from_folder.begin() != "..";
}

Path beside(const Path& file, std::string named) {
    std::ranges::replace(named, '\\', '/');
    return (file.parent_path() / named).lexically_normal();
}

std::vector<Path> list_files(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    if (!is_directory(folder)) return files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        // Editors and macOS leave lock and resource files whose names start with a dot.
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (!hidden && entry.path().extension() == extension) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Path> files_under(const Path& folder) {
    std::vector<Path> files;
    if (!is_directory(folder)) return files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files.push_back(entry.path().lexically_relative(folder));
    }
    return files;
}

// This avoids std::filesystem::copy, which would carry over an installed file's permissions.
void copy_files(const Path& from, const Path& to, const std::vector<Path>& files) {
    for (const Path& file : files) {
        create_directories((to / file).parent_path());
        write_file(to / file, read_file(from / file));
    }
}

Path unused_name(const Path& stem, const std::string& extension) {
    Path file = stem.string() + extension;
    for (int number = 2; exists(file); ++number)
        file = fmt::format("{}-{}{}", stem.string(), number, extension);
    return file;
}

Path set_aside(const Path& file, std::string_view label) {
    Path aside = unused_name(fmt::format("{}.{}", file.string(), label), "");
    rename(file, aside);
    return aside;
}

GrowingFile::GrowingFile(Path path)
    : path_(std::move(path)), file_(open_file(path_, OpenMode::append)) {
    if (!file_) throw write_failure(path_);
}

void GrowingFile::append(std::string_view piece) {
    if (!put(file_, piece)) throw write_failure(path_);
}

ReplacementFile::ReplacementFile(Path path) : path_(std::move(path)) {
    std::error_code ignored;
    // Renaming over a device or a pipe would destroy it, so those are written directly.
    if (!exists(path_, ignored) || is_regular_file(path_, ignored)) {
        target_ = is_symlink(path_, ignored) ? weakly_canonical(path_) : path_;
        // A rename would succeed even over a read-only file, so write access is checked first.
        if (exists(target_, ignored) && !is_writable(target_)) throw write_failure(path_);
        // The name is random, since other threads and processes may be replacing the same file.
        temporary_.emplace(fmt::format("{}.{:08x}.tmp", target_.string(), std::random_device()()));
    }
    file_ = open_file(working_path(), OpenMode::write);
    if (!file_) throw write_failure(path_);
    if (temporary_ && exists(target_, ignored))
        permissions(temporary_->path(), status(target_).permissions(), ignored);
}

void ReplacementFile::append(std::string_view piece) {
    if (!put(file_, piece)) throw write_failure(path_);
}

void ReplacementFile::finish() {
    if (!temporary_) return;
    if (!replace_file(std::move(file_), temporary_->path(), target_)) throw write_failure(path_);
    temporary_.reset();
}

}  // namespace sixty
