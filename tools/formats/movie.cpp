#include "sixty/tools/formats/movie.hpp"

#include "sixty/tools/formats/bk2.hpp"
#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {

Movie parse_movie(std::string_view contents, const std::string& name) {
    return contents.starts_with("PK") ? parse_bk2(contents, name) : parse_fm2(contents, name);
}

Movie read_movie(const Path& path) {
    return parse_movie(read_file(path, max_movie_bytes), path);
}

std::string format_movie(const Path& path, const Movie& movie) {
    return extension_of(path) == ".bk2" ? format_bk2(movie) : format_fm2(movie);
}

void write_movie(const Path& path, const Movie& movie) {
    write_file(path, format_movie(path, movie));
}

void add_frame(Movie& movie, const std::array<Pad, 4>& pads, bool reset, bool power,
               const std::string& name) {
    constexpr std::string_view dropped = "pads 3 and 4 were dropped: Sixty has two";
    if (movie.log.size() == max_movie_frames)
        throw Error(name, "has more than the limit of {} frames. Shorten it", max_movie_frames);
    if ((pads[2] | pads[3]) != Pad{} && std::ranges::count(movie.warnings, dropped) == 0)
        movie.warnings.emplace_back(dropped);
    movie.log.push_back({{{pads[0], pads[1]}, reset, power}});
}

}  // namespace sixty
