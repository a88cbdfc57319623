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

bool is_from_other_code(const Game& game, const Movie& state) {
    return state.code_hash && state.code_hash != game.program().image_hash();
}

void check_state_is_for(const Game& game, const Movie& state, const std::string& place) {
    if (const auto mismatch = explain_mismatch(game, state, {}))
        throw Error(place, "{}. Load it with that cartridge", *mismatch);
}

}  // namespace sixty
