#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/formats/text.hpp"

namespace sixty::cli {

void tell(const std::string& message) {
    Lines lines(message);
    while (const auto line = lines.next()) {
        // Messages quote users' files, which must not be able to drive the terminal.
        std::string text(*line);
        std::ranges::replace_if(
            text, [](char letter) { return static_cast<u8>(letter) < ' '; }, '?');
        std::fputs(fmt::format("sixty: {}\n", text).c_str(), stderr);
    }
}

Movie open_movie(const Path& path, const Game& game, const StartOptions& start) {
    Movie movie = read_fm2(path);
    const auto mismatch = explain_mismatch(game, movie, start);
    if (mismatch && movie.obstacle.empty()) tell(fmt::format("{}: {}", path.string(), *mismatch));
    for (const std::string& warning : movie.warnings)
        tell(fmt::format("{}: {}", path.string(), warning));
    return movie;
}

}  // namespace sixty::cli
