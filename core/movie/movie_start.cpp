#include "sixty/core/movie/movie_start.hpp"

#include "sixty/core/console/ram_migration.hpp"

namespace sixty {

std::variant<Boot, MovieError> boot_of(const Movie& movie, const Game& game,
                                       const StartOptions& options) {
    if (!movie.unplayable_because.empty())
        return MovieError{0, "cannot be played, because " + movie.unplayable_because +
                                 ". Record it from power-on"};
    const int level = options.level != 0 ? options.level : movie.level;
    if (const auto count = std::ssize(game.rules().levels); level < 0 || level > count)
        return MovieError{0, "there is no level " + std::to_string(level) +
                                 ". Give one from 1 to " + std::to_string(count)};

    Boot boot{.level = static_cast<u16>(level),
              .battery = restore_battery(game.program(), movie.battery).bytes};
    const std::string& jump = options.jump.empty() ? movie.jump : options.jump;
    if (jump.empty()) return boot;
    for (const JumpRecord& record : game.rules().jumps) {
        ++boot.jump;
        if (record.name.text() == jump) return boot;
    }
    return MovieError{0, "there is no jump \"" + jump + "\" in this game"};
}

void set_start_facts(Movie& movie, const Game& game, const Boot& boot) {
    movie.game = game.cartridge().title();
    movie.rules_hash = game.cartridge().rules_hash();
    movie.layout_hash = layout_hash(game.program().ram);
    movie.level = boot.level;
    movie.jump = boot.jump == 0 ? "" : game.rules().jumps[boot.jump - 1].name.text();
    movie.battery = store_battery(game.program(), boot.battery);
}

bool has_other_layout(const Movie& movie, const Game& game) {
    return movie.layout_hash && movie.layout_hash != layout_hash(game.program().ram);
}

void drop_sync_of_other_layout(Movie& movie, const Game& game) {
    if (!has_other_layout(movie, game)) return;
    for (LoggedFrame& frame : movie.log) frame.sync.reset();
}

Movie blank_movie(const Game& game, const Boot& boot) {
    Movie movie;
    set_start_facts(movie, game, boot);
    return movie;
}

}  // namespace sixty
