#include "sixty/tools/loader/start.hpp"

#include "sixty/tools/system/error.hpp"

namespace sixty {

Boot boot_for(const Game& game, const Movie& movie, const StartOptions& options,
              const std::string& place) {
    if (!movie.obstacle.empty()) {
        throw Error(place, "cannot be played, because {}. Record it from power-on", movie.obstacle);
    }
    const int level = options.level != 0 ? options.level : movie.level;
    if (const auto count = std::ssize(game.rules().levels); level < 0 || level > count) {
        throw Error(place, "there is no level {}. Give one from 1 to {}", level, count);
    }
    Boot boot{.level = static_cast<u16>(level), .battery = movie.battery};
    const std::string& jump = options.jump.empty() ? movie.jump : options.jump;
    if (!jump.empty()) {
        boot.jump =
            static_cast<u8>(find_name(jump, names_of(game.rules().jumps), "jump", place) + 1);
    }
    return boot;
}

void stamp(Movie& movie, const Game& game, const Boot& boot) {
    movie.game = game.cartridge().title();
    movie.rules_hash = game.cartridge().rules_hash();
    movie.level = boot.level;
    movie.jump = boot.jump == 0 ? "" : game.rules().jumps[boot.jump - 1].name.text();
    movie.battery = boot.battery;
}

Movie blank_movie(const Game& game, const Boot& boot) {
    Movie movie;
    stamp(movie, game, boot);
    return movie;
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
