// FCEUX's movie format. Sixty's facts and its sync record ride in `comment sixty-...` lines.
#pragma once

#include "sixty/tools/formats/files.hpp"
#include "sixty/tools/formats/movie.hpp"

namespace sixty {

inline constexpr usize max_movie_bytes = usize{256} << 20;

// `name` is for messages.
Movie parse_fm2(std::string_view contents, const std::string& name);
Movie read_fm2(const Path& path);

std::string format_fm2(const Movie& movie);

// Writes a movie as it is played. The file is whole after every second's worth of frames.
class Fm2Recorder {
public:
    // Writes the header. The movie's own log is not used.
    Fm2Recorder(const Path& path, const Movie& movie);

    void add(const LoggedFrame& frame);
    // Call it at the end, for the last part of a second.
    void flush();

private:
    GrowingFile file_;
    InputLog waiting_;
    usize written_ = 0;
};

}  // namespace sixty
