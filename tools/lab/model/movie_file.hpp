// Where the lab's movie is saved. It never replaces what it could not write back whole.
#pragma once

#include <functional>

#include "sixty/tools/formats/movie.hpp"

namespace sixty::lab {

class MovieFile {
public:
    // With no path given, a name is made from the program's.
    MovieFile(const Path& given, std::string_view program);

    const Path& path() const { return path_; }
    // The side file keeps unsaved work through a crash.
    const Path& side_file() const { return side_file_; }

    // Under a new name, if another program has written the file since.
    void write(const Movie& movie);
    // These leave alone a side file that another lab has written since, and take a new name.
    void write_side_file(const std::function<void(const Path&)>& write);
    void remove_side_file();

private:
    Path path_;
    std::optional<std::filesystem::file_time_type> time_;  // When it was read or written here.
    Path side_file_;
    std::optional<std::filesystem::file_time_type> side_time_;
};

}  // namespace sixty::lab
