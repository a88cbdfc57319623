#include "sixty/tools/loader/start.hpp"

#include "sixty/tools/system/error.hpp"

namespace sixty {

Boot boot_for(const Game& game, const Movie& movie, const StartOptions& options,
              const std::string& place) {
    // The jump is looked up here first, because find_name's error suggests a similar name.
    const std::string& jump = options.jump.empty() ? movie.jump : options.jump;
    if (!jump.empty()) find_name(jump, names_of(game.rules().jumps), "jump", place);
    auto boot = boot_of(movie, game, options);
    if (const auto* const error = std::get_if<MovieError>(&boot)) throw movie_error(place, *error);
    return std::get<Boot>(std::move(boot));
}

std::optional<std::string> explain_mismatch(const Game& game, const Movie& movie,
                                            const StartOptions& options) {
    if (!movie.rules_hash) return "was not recorded on Sixty, so it plays as plain input";
    if (movie.rules_hash != game.cartridge().rules_hash()) {
        return fmt::format(
            "was recorded on \"{}\" with rules hash {:016x}, but this cartridge has {:016x}",
            movie.game, *movie.rules_hash, game.cartridge().rules_hash());
    }
    if (options.level != 0 && options.level != movie.level)
        return "was recorded from another start than --level gives";
    if (!options.jump.empty() && options.jump != movie.jump)
        return "was recorded with another jump than --jump gives";
    return std::nullopt;
}

}  // namespace sixty
