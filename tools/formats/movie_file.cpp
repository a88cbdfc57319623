#include "sixty/tools/formats/movie_file.hpp"

#include "sixty/tools/formats/bk2.hpp"
#include "sixty/tools/system/file_reader.hpp"

namespace sixty {
namespace {

bool starts_as_zip(std::string_view contents) {
    return contents.starts_with("PK");
}

Movie movie_or_throw(std::variant<Movie, MovieError> read, const std::string& name) {
    if (const auto* const error = std::get_if<MovieError>(&read)) throw movie_error(name, *error);
    return std::get<Movie>(std::move(read));
}

}  // namespace

Error movie_error(const std::string& name, const MovieError& error) {
    return {error.place_in(name), "{}", error.message};
}

Error run_too_long() {
    return {"the run", "is past a movie's limit of {} frames. Start a new one", max_movie_frames};
}

Movie parse_fm2(std::string_view contents, const std::string& name) {
    return movie_or_throw(read_fm2(contents), name);
}

Movie parse_movie(std::string_view contents, const std::string& name) {
    return starts_as_zip(contents) ? parse_bk2(contents, name) : parse_fm2(contents, name);
}

Movie read_movie(const Path& path) {
    FileReader file(path, max_movie_bytes);
    std::string start(file.next_piece());
    if (!starts_as_zip(start))
        return movie_or_throw(read_fm2(
                                  start, [&] { return file.next_piece(); }, file.size()),
                              path);
    file.append_rest(start);
    return parse_bk2(start, path);
}

std::string format_movie(const Path& path, const Movie& movie) {
    if (movie.log.size() > max_movie_frames) throw run_too_long();
    return extension_of(path) == ".bk2" ? format_bk2(movie) : format_fm2(movie);
}

void write_movie(const Path& path, const Movie& movie) {
    write_file(path, format_movie(path, movie));
}

}  // namespace sixty
