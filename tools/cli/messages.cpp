#include <fstream>
#include <thread>

#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/movie.hpp"
#include "sixty/tools/formats/text.hpp"

namespace sixty::cli {

void tell(const std::string& message) {
    Lines lines(message);
    while (const auto line = lines.next()) {
        std::fputs(fmt::format("sixty: {}\n", printable(std::string(*line))).c_str(), stderr);
    }
}

void refuse_to_replace(const Path& path) {
    if (is_regular_file(path))
        throw Error(path, "already exists. Give another name, or add --force to replace it");
}

void refuse_other_kind(const Path& output, FileKind kind) {
    if (!is_regular_file(output) || file_size(output) == 0 ||
        extension_of(output) == kind.extension)
        return;
    std::string start(kind.signature.size(), '\0');
    std::ifstream(output, std::ios::binary).read(start.data(), std::ssize(start));
    if (start != kind.signature)
        throw Error(output, "already exists, and is not a {} file. Give another name",
                    kind.extension);
}

int threads_or_cores(int threads) {
    return threads != 0 ? threads
                        : std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

void introduce_movie(const Movie& movie, const Path& path, const Game& game,
                     const StartOptions& start) {
    const auto mismatch = explain_mismatch(game, movie, start);
    if (mismatch && movie.obstacle.empty()) tell(fmt::format("{}: {}", path.string(), *mismatch));
    for (const std::string& warning : movie.warnings)
        tell(fmt::format("{}: {}", path.string(), warning));
}

}  // namespace sixty::cli
