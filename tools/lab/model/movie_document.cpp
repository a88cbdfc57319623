#include "sixty/tools/lab/model/movie_document.hpp"

#include <fmt/format.h>

#include "sixty/core/replay/playback.hpp"

namespace sixty::lab {
namespace {

Path autosave_file_of(const Path& movie) {
    return movie.string() + ".autosave";
}

// Returns the first numbered name that is either unused or has an autosave to restore.
Path free_movie_name(const Path& stem) {
    Path file = stem.string() + ".fm2";
    for (int number = 2; exists(file) && !exists(autosave_file_of(file)); ++number)
        file = fmt::format("{}-{}.fm2", stem.string(), number);
    return file;
}

Path choose_movie_file(const Path& given, std::string_view program) {
    if (given.empty()) return free_movie_name(fmt::format("{}-lab", program));
    // Another editor's project is saved under a new name, since overwriting it would lose
    // everything but the input.
    const std::string extension = extension_of(given);
    return extension == ".fm3" || extension == ".tasproj"
               ? free_movie_name(Path(given).replace_extension())
               : given;
}

std::optional<std::filesystem::file_time_type> time_of(const Path& file) {
    return exists(file) ? std::optional(last_write_time(file)) : std::nullopt;
}

// Returns the movie that the lab opens with, set to the start that the launch options ask for.
Movie first_movie(const LaunchOptions& launch, const Game& game) {
    Movie movie = launch.movie.value_or(Movie{});
    if (!launch.movie) {
        const int demo_level = std::max(static_cast<int>(game.rules().header[0].demo_level), 1);
        movie.level = static_cast<u16>(demo_level);
        if (launch.movie_file.empty() &&
            (launch.start.level == 0 || launch.start.level == demo_level)) {
            for (const DemoStep step : game.rules().demo)
                movie.log.insert(movie.log.end(), step.frames, {{{Pad{step.buttons}}}});
        }
    }
    set_start_facts(movie, game,
                    boot_for(game, movie, launch.start,
                             launch.movie ? launch.movie_file.string() : launch.cart));
    return movie;
}

}  // namespace

MovieDocument::MovieDocument(const LaunchOptions& launch, const Game& game)
    : path_(choose_movie_file(launch.movie_file, game.program().name)),
      time_(path_ == launch.movie_file ? time_of(path_) : std::nullopt),
      autosave_file_(autosave_file_of(path_)),
      autosave_time_(time_of(autosave_file_)),
      is_new_(!launch.movie_file.empty() && !launch.movie),
      header_(first_movie(launch, game)),
      saved_roll_(roll_of(header_)) {
    store({}, header_);
}

Boot MovieDocument::boot_of(const Take& take, const Game& game) const {
    Movie start;
    start.battery = header_.battery;
    return boot_for(game, start, {take.level, take.jump}, path_);
}

void MovieDocument::write_autosave_file(const Draft& draft) {
    if (exists(autosave_file_) && time_of(autosave_file_) != autosave_time_)
        autosave_file_ = unused_name(autosave_file_of(path_), "");
    write_draft(autosave_file_, draft, header_);
    autosave_time_ = time_of(autosave_file_);
}

void MovieDocument::remove_autosave_file() {
    std::error_code missing;
    if (autosave_time_ == last_write_time(autosave_file_, missing)) remove(autosave_file_, missing);
}

void MovieDocument::save(const Roll& roll, const Game& game) {
    const Boot boot = boot_of(roll.take, game);
    Movie movie = header_;
    store(roll, movie);
    set_start_facts(movie, game, boot);
    movie.rerecords = saturate<u32>(i64{movie.rerecords} + 1);
    record_sync(movie.log, game, boot);

    const Path target = exists(path_) && time_of(path_) != time_
                            ? unused_name(Path(path_).replace_extension(), path_.extension())
                            : path_;
    write_movie(target, movie);
    if (target != path_) {
        // The autosave file is found by the movie's name, so one left under the old name would be
        // orphaned.
        remove_autosave_file();
        autosave_file_ = autosave_file_of(target);
    }
    path_ = target;
    time_ = time_of(path_);
    is_new_ = false;
    header_.rerecords = movie.rerecords;
    saved_roll_ = roll;
}

}  // namespace sixty::lab
