#include "sixty/core/movie/movie_notices.hpp"
#include "sixty/platform/sdl/menu.hpp"
#include "sixty/platform/sdl/player.hpp"
#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/cli/window/settings_file.hpp"
#include "sixty/tools/compiler/fault_error.hpp"
#include "sixty/tools/formats/png.hpp"
#include "sixty/tools/formats/saves.hpp"
#include "sixty/tools/loader/battery_file.hpp"
#include "sixty/tools/loader/recorder.hpp"
#include "sixty/tools/loader/save_files.hpp"
#include "sixty/tools/loader/watcher.hpp"
#include "sixty/tools/system/error.hpp"
#include "sixty/tools/system/user_folders.hpp"

namespace sixty::cli {
namespace {

constexpr int flushes_between_battery_saves = 10;

// Throws an Error, and leaves the timeline as it was, if the state is not of its game.
void go_to_state(Timeline& timeline, const SavedState& saved, const Path& file) {
    const Game game = timeline.console().game();
    if (is_from_other_code(game, saved.movie))
        return timeline.replay(boot_for(game, saved.movie, {}, file), saved.movie.log);
    check_state_is_for(game, saved.movie, file);
    if (timeline.load({saved.state, boot_for(game, saved.movie, {}, file), saved.movie.log}))
        return;
    throw Error(file,
                "its input does not lead to its state in this version of the game. Save it again");
}

// A Session plays one game in the window, and manages its saves, recording and reloads.
class Session : public sdl::Storage {
public:
    Session(const Game& game, const GameLoader& loader, std::string location,
            const PlayOptions& options, Movie watched)
        : game_(game),
          loader_(loader),
          location_(std::move(location)),
          options_(options),
          watched_(std::move(watched)),
          battery_(open_battery()),
          timeline_(game, choose_boot(), take_watched_log(), &monitor_) {}

    void watch() { watcher_.emplace(loader_, options_.cart); }

    Status run(sdl::Host& host) {
        if (!options_.record.empty()) recorder_.emplace(options_.record, timeline_, watched_);
        sdl::play(host, timeline_, *this);
        save_battery();
        close_recording();
        if (!timeline_.first_desync()) return told_fault_ ? Status::check_failed : Status::fine;
        tell(fmt::format("{}: {}", options_.movie, desync_notice(*timeline_.first_desync())));
        return Status::check_failed;
    }

    std::string save_state(int slot) override {
        if (!timeline_.replayable()) return "Not saved: the rules changed. Replay first";
        return attempt_with_notice("Not saved", [&] {
            Snapshot snapshot = timeline_.save();
            SavedState saved{snapshot.state, blank_movie(game_, snapshot.boot)};
            saved.movie.code_hash = game_.program().image_hash();
            saved.movie.log = std::move(snapshot.log);
            write_state(save_files().state(slot), saved);
            return fmt::format("Saved slot {}", slot);
        });
    }

    std::string load_state(int slot) override {
        return attempt_with_notice("Not loaded", [&] {
            const Path file = save_files().state_to_load(slot);
            if (!exists(file)) return fmt::format("Slot {} is empty", slot);
            const SavedState saved = read_state(file);
            // Games with the same title share only the states that release 1.0.0 wrote, which are
            // those with no code hash.
            if (saved.movie.code_hash && file != save_files().state(slot))
                return fmt::format("Slot {} is empty", slot);
            if (const auto other =
                    loader_.other_release(location_, game_, saved.movie.rules_hash)) {
                switch_to(*other, saved, file);
                return fmt::format("Loaded slot {} on its release", slot);
            }
            const Boot before = timeline_.boot();
            go_to_state(timeline_, saved, file);
            // If the state started from different battery RAM, battery saving stops, because that
            // RAM would overwrite the player's current records.
            if (timeline_.boot().battery != before.battery) battery_.reset();
            return fmt::format("Loaded slot {}{}", slot,
                               is_from_other_code(game_, saved.movie) ? " by replaying it" : "");
        });
    }

    std::string save_screenshot(const Picture& picture) override {
        return attempt_with_notice("No screenshot", [&] {
            const Path file = unused_name(game_.program().name, ".png");
            write_png(file, to_image(picture));
            return "Saved " + file.string();
        });
    }

    std::string flush() override {
        try {
            if (recorder_) recorder_->flush();
            recording_failed_ = false;
        } catch (const Error& error) {
            if (!std::exchange(recording_failed_, true))
                tell(fmt::format("{}. The game goes on, and the recording catches up when it can",
                                 error.what()));
        }
        if (++flushes_ % flushes_between_battery_saves == 0) save_battery();
        return std::exchange(battery_notice_, {});
    }

    std::string reload() override {
        auto repacked = watcher_ ? watcher_->take_repacked() : std::nullopt;
        if (!repacked) return {};
        if (repacked->game && repacked->game->program().name != game_.program().name)
            repacked = {{}, {"cart.toml now names another program. Start Sixty again to play it"}};
        source_error_ = repacked->error.brief();
        tell_error(repacked->error);
        if (!repacked->game ||
            std::ranges::equal(repacked->game->cartridge().image(), game_.cartridge().image()))
            return {};

        const bool closing = recorder_ && repacked->game->identity() != game_.identity();
        if (closing) {
            close_recording();
            const Path cart = unused_name(Path(options_.record).replace_extension(), ".cart");
            write_file(cart, as_text(game_.cartridge().image()));
            fmt::print("the cartridge that it was made on is {}\n", cart.string());
        }
        if (repacked->game->identity() != game_.identity()) told_fault_.reset();
        follow_battery(*repacked->game);
        timeline_.reload(game_);
        return closing ? "Reloaded; recording closed" : "Reloaded";
    }

    const std::string& source_error() const override { return source_error_; }

    const std::string& describe(const Fault& fault) override {
        if (std::exchange(told_fault_, fault) != fault) {
            fault_text_ = describe_fault(game_.program(), fault);
            tell(fault_text_);
        }
        return fault_text_;
    }

private:
    std::string see_messages() const {
        return options_.standalone ? ": see the log" : ": see the terminal";
    }

    // Runs `work` and returns the on-screen notice. A failure is only reported, because a bad save
    // state or screenshot must not end the game.
    std::string attempt_with_notice(const std::string& failure,
                                    const std::function<std::string()>& work) const {
        try {
            return work();
        } catch (const std::runtime_error& error) {
            tell(error.what());
            return failure + see_messages();
        }
    }

    void close_recording() {
        if (!recorder_) return;
        recorder_->finish();
        recorder_.reset();
        if (timeline_.frame() > max_movie_frames)
            tell(fmt::format("{}: only the first {} frames fit in a movie", options_.record,
                             max_movie_frames));
        fmt::print("recorded {} frames to {}, RAM hash {:016x}\n", timeline_.frame(),
                   options_.record, ram_hash(timeline_.console().ram()));
    }

    InputLog take_watched_log() {
        if (!options_.movie.empty())
            introduce_movie(watched_, options_.movie, game_, options_.start);
        return std::move(watched_.log);
    }

    // The player's battery save is of the game as it was opened, so it is left alone from here on.
    void switch_to(const Game& release, const SavedState& saved, const Path& file) {
        Timeline loaded(release, {}, {}, &monitor_);
        go_to_state(loaded, saved, file);
        save_battery();
        battery_.reset();
        game_ = release;
        timeline_ = std::move(loaded);
        if (recorder_) recorder_.emplace(options_.record, timeline_, watched_);
    }

    void follow_battery(const Game& reloaded) {
        save_battery();
        const bool had_none = game_.program().battery.size == 0;
        game_ = reloaded;
        if (battery_) battery_->follow(game_);
        if (!had_none || battery_) return;
        // RAM did not start from whatever is stored, so it may be saved only if that is blank.
        battery_ = open_battery();
        if (battery_ && battery_->bytes() != std::vector<std::byte>(battery_->bytes().size()))
            battery_.reset();
    }

    Boot choose_boot() const {
        Boot boot = boot_for(
            game_, watched_, options_.start,
            options_.movie.empty() ? std::string(game_.cartridge().title()) : options_.movie);
        if (battery_) boot.battery = battery_->bytes();
        return boot;
    }

    SaveFiles save_files() const { return {game_.cartridge(), location_, saves_folder()}; }

    std::optional<BatteryFile> open_battery() {
        // A movie brings its own battery bytes, and must never touch the player's.
        if (!options_.movie.empty() || game_.program().battery.size == 0) return std::nullopt;
        const Warn warn = [this](const std::string& message) {
            tell(message);
            battery_notice_ = "About your save" + see_messages();
        };
        try {
            return BatteryFile(game_, save_files().battery(), warn);
        } catch (const std::runtime_error& error) {
            warn(fmt::format("{}. Until then, progress is not saved", error.what()));
            return std::nullopt;
        }
    }

    void save_battery() {
        if (battery_) battery_->keep(game_.battery(timeline_.console().ram()));
    }

    Game game_;
    const GameLoader& loader_;
    std::string location_;
    const PlayOptions& options_;
    Movie watched_;
    std::string battery_notice_;
    std::optional<BatteryFile> battery_;
    Monitor monitor_ = log_printer();
    Timeline timeline_;
    std::optional<Recorder> recorder_;
    std::optional<Watcher> watcher_;
    std::string source_error_;
    std::optional<Fault> told_fault_;
    std::string fault_text_;
    unsigned flushes_ = 0;
    bool recording_failed_ = false;
};

Status play_from_menu(const PlayOptions& options, const GameLoader& loader,
                      const sdl::Settings& settings, const Movie& watched) {
    const std::vector<Game> games = loader.open_bundled();
    sdl::Host host(settings, tell);
    std::optional<usize> chosen = 0;
    while (!host.quitting() && (chosen = sdl::choose_game(host, games, *chosen))) {
        const Game& game = games[*chosen];
        const Status status =
            Session(game, loader, std::string(game.program().name), options, watched).run(host);
        // The menu does not return after a movie: a second game would overwrite the recording, or
        // replay input that was not meant for it.
        if (!options.record.empty() || !options.movie.empty()) return status;
    }
    return Status::fine;
}

}  // namespace

Status play(const PlayOptions& options, const Context& context) {
    const GameLoader& loader = context.loader;
    if (extension_of(options.record) == ".bk2")
        throw Error(options.record,
                    "cannot be added to as it is played. Record to .fm2, then use `sixty convert`");
    // The recording starts by emptying its file, so a kill would lose the unplayed part of the
    // movie.
    if (std::error_code missing;
        std::filesystem::equivalent(options.record, options.movie, missing)) {
        throw Error(options.record, "is also the movie being watched. Record to another name");
    }
    sdl::Settings settings = read_settings(settings_path());
    settings.names_sixty = !options.standalone;
    Movie watched = options.movie.empty() ? Movie{} : read_movie(options.movie);
    if (options.cart.empty()) return play_from_menu(options, loader, settings, watched);
    const Game game = loader.open_for(options.cart, watched.rules_hash);
    Session session(game, loader, loader.location_of(options.cart), options, std::move(watched));
    if (options.watch) session.watch();
    sdl::Host host(settings, tell);
    return session.run(host);
}

}  // namespace sixty::cli
