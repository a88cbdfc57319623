#include "sixty/tools/formats/movie_file.hpp"

#include "sixty/tools/formats/bk2.hpp"

namespace sixty {

Error movie_error(const std::string& name, const MovieError& error) {
    return {error.place_in(name), "{}", error.message};
}

Error run_too_long() {
    return {"the run", "is past a movie's limit of {} frames. Start a new one", max_movie_frames};
}

Movie parse_fm2(std::string_view contents, const std::string& name) {
    auto read = read_fm2(contents);
    if (const auto* const error = std::get_if<MovieError>(&read)) throw movie_error(name, *error);
    return std::get<Movie>(std::move(read));
}

Movie parse_movie(std::string_view contents, const std::string& name) {
    return contents.starts_with("PK") ? parse_bk2(contents, name) : parse_fm2(contents, name);
}

Movie read_movie(const Path& path) {
    return parse_movie(read_file(path, max_movie_bytes), path);
}

std::string format_movie(const Path& path, const Movie& movie) {
    if (movie.log.size() > max_movie_frames) throw run_too_long();
    return extension_of(path) == ".bk2" ? format_bk2(movie) : format_fm2(movie);
}

void write_movie(const Path& path, const Movie& movie) {
    write_file(path, format_movie(path, movie));
}

}  // namespace sixty
