#include "sixty/tools/lab/model/movie_file.hpp"

#include <fmt/format.h>

namespace sixty::lab {
namespace {

Path side_file_of(const Path& movie) {
    return movie.string() + ".autosave";
}

// An unused name, or before that one whose unsaved work is waiting.
Path free_movie_name(const Path& stem) {
    Path file = stem.string() + ".fm2";
    for (int number = 2; exists(file) && !exists(side_file_of(file)); ++number)
        file = fmt::format("{}-{}.fm2", stem.string(), number);
    return file;
}

Path choose_movie_file(const Path& given, std::string_view program) {
    if (given.empty()) return free_movie_name(fmt::format("{}-lab", program));
    // Writing over another editor's project would lose all of it but the input.
    const std::string extension = extension_of(given);
    return extension == ".fm3" || extension == ".tasproj"
               ? free_movie_name(Path(given).replace_extension())
               : given;
}

std::optional<std::filesystem::file_time_type> time_of(const Path& file) {
    return exists(file) ? std::optional(last_write_time(file)) : std::nullopt;
}

}  // namespace

MovieFile::MovieFile(const Path& given, std::string_view program)
    : path_(choose_movie_file(given, program)),
      time_(path_ == given ? time_of(path_) : std::nullopt),
      side_file_(side_file_of(path_)),
      side_time_(time_of(side_file_)) {}

void MovieFile::write_side_file(const std::function<void(const Path&)>& write) {
    if (exists(side_file_) && time_of(side_file_) != side_time_)
        side_file_ = unused_name(side_file_of(path_), "");
    write(side_file_);
    side_time_ = time_of(side_file_);
}

void MovieFile::remove_side_file() {
    std::error_code missing;
    if (side_time_ == last_write_time(side_file_, missing)) remove(side_file_, missing);
}

void MovieFile::write(const Movie& movie) {
    const Path target = exists(path_) && time_of(path_) != time_
                            ? unused_name(Path(path_).replace_extension(), path_.extension())
                            : path_;
    write_movie(target, movie);
    if (target != path_) {
        // Nothing would ever look for the side file under the old name.
        remove_side_file();
        side_file_ = side_file_of(target);
    }
    path_ = target;
    time_ = time_of(path_);
}

}  // namespace sixty::lab
