#include "sixty/tools/lab/model/draft.hpp"

#include <fmt/format.h>

#include "sixty/tools/system/text.hpp"

namespace sixty::lab {

void write_draft(const Path& file, const Draft& draft, Movie facts) {
    store(draft.roll, facts);
    facts.comments.clear();
    for (const auto& [source, edits] : draft.edits) {
        for (const auto& [key, value] : edits)
            facts.comments.push_back(fmt::format("edit {} {} = {}", key, source.string(), value));
    }
    write_movie(file, facts);
}

Draft read_draft(const Path& file) {
    constexpr std::string_view extension = ".toml";
    constexpr std::string_view divider = ".toml =";
    const Movie movie = read_movie(file);
    Draft draft{roll_of(movie)};
    for (std::string_view comment : movie.comments) {
        if (take_word(comment) != "edit") continue;
        const std::string key(take_word(comment));
        if (const usize at = comment.find(divider); at != std::string_view::npos)
            draft.edits[comment.substr(0, at + extension.size())][key] =
                trim(comment.substr(at + divider.size()));
    }
    return draft;
}

}  // namespace sixty::lab
