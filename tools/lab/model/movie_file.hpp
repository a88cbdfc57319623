// Where the lab's movie is saved. It never replaces what it could not write back whole.
#pragma once

#include "sixty/tools/formats/movie.hpp"

namespace sixty::lab {

class MovieFile {
public:
    // With no path given, a name is made from the program's.
    MovieFile(const Path& given, std::string_view program);

    const Path& path() const { return path_; }
    Path side_file() const;

    // Under a new name, if another program has written the file since.
    void write(const Movie& movie);

private:
    Path path_;
    std::optional<std::filesystem::file_time_type> time_;  // When it was read or written here.
};

}  // namespace sixty::lab
