#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/formats/text.hpp"

namespace sixty::cli {

void tell(const std::string& message) {
    Lines lines(message);
    while (const auto line = lines.next()) {
        std::fputs(fmt::format("sixty: {}\n", printable(std::string(*line))).c_str(), stderr);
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
