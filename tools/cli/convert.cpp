#include "sixty/core/replay/playback.hpp"
#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::cli {

Status convert(const ConvertOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    const std::string extension = extension_of(options.output);
    if (extension != ".fm2" && extension != ".bk2")
        throw Error(options.output,
                    "is not a kind of movie that Sixty writes. End the name in .fm2 or .bk2");
    Movie movie = read_movie(options.input);
    for (const std::string& warning : movie.warnings)
        tell(fmt::format("{}: {}", options.input, warning));

    if (!options.resync.empty()) {
        const Game game = loader.open(options.resync);
        const Boot boot = boot_for(game, movie, options.start, options.input);
        set_start_facts(movie, game, boot);
        throw_if_fault(game.program(), record_sync(movie.log, game, boot));
    } else if (!movie.unplayable_because.empty()) {
        tell(fmt::format("{}: only its input is kept, and it cannot be replayed, because {}",
                         options.input, movie.unplayable_because));
    }
    write_movie(options.output, movie);
    return Status::fine;
}

}  // namespace sixty::cli
