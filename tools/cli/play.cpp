#include "sixty/core/replay/playback.hpp"
#include "sixty/platform/sdl/menu.hpp"
#include "sixty/platform/sdl/player.hpp"
#include "sixty/tools/cli/commands.hpp"
#include "sixty/tools/formats/error.hpp"
#include "sixty/tools/formats/fm2.hpp"
#include "sixty/tools/loader/battery_keeper.hpp"

namespace sixty::cli {
namespace {

constexpr usize frames_between_saves = 5 * frames_per_second;

// A movie brings its own battery bytes, and must never touch the player's.
std::optional<BatteryKeeper> keeper_for(const Game& game, const PlayOptions& options) {
    if (!options.movie.empty() || game.program().battery.size == 0) return std::nullopt;
    return BatteryKeeper(game, sdl::data_folder(), tell);
}

// One game in the window, with the movie being watched and the one being recorded.
class Sitting {
public:
    Sitting(const Game& game, const PlayOptions& options)
        : options_(options),
          watched_(options.movie.empty() ? Movie{}
                                         : open_movie(options.movie, game, options.start)),
          battery_(keeper_for(game, options)),
          boot_(choose_boot(game)),
          console_(game, boot_),
          playback_(watched_.log) {}

    Status run(sdl::Host& host) {
        if (!options_.record.empty())
            recorder_.emplace(options_.record, blank_movie(console_.game(), boot_));
        sdl::play(host, console_, [&](Input live) { step(host, live); });
        save_battery();
        if (recorder_) {
            recorder_->flush();
            fmt::print("recorded {} frames to {}, RAM hash {:016x}\n", frames_, options_.record,
                       ram_hash(console_.ram()));
        }
        return playback_.first_desync() ? Status::check_failed : Status::fine;
    }

private:
    Boot choose_boot(const Game& game) const {
        Boot boot = boot_for(
            game, watched_, options_.start,
            options_.movie.empty() ? std::string(game.cartridge().title()) : options_.movie);
        if (battery_) boot.battery = battery_->bytes();
        return boot;
    }

    void save_battery() {
        if (battery_) battery_->keep(console_.game().battery(console_.ram()));
    }

    void step(sdl::Host& host, Input input) {
        ++frames_;
        if (playback_.finished()) {
            console_.step(input);
        } else {
            input = playback_.step(console_);
            if (playback_.finished()) host.notify("The movie has ended. Your turn.");
            if (playback_.first_desync() == frames_) {
                host.notify(fmt::format("Desync at frame {}", frames_));
                tell(fmt::format("{}: desync at frame {}", options_.movie, frames_));
            }
        }
        if (recorder_) recorder_->add({input, sync_hash(console_.ram())});
        if (frames_ % frames_between_saves == 0) save_battery();
    }

    const PlayOptions& options_;
    Movie watched_;
    std::optional<BatteryKeeper> battery_;
    Boot boot_;
    Console console_;
    Playback playback_;
    std::optional<Fm2Recorder> recorder_;
    usize frames_ = 0;
};

Status play_from_menu(const PlayOptions& options, const Shelf& shelf) {
    const std::vector<Game> games = shelf.open_bundled();
    sdl::Host host(tell);
    std::optional<usize> chosen = 0;
    while (!host.quitting() && (chosen = sdl::choose_game(host, games, *chosen))) {
        const Status status = Sitting(games[*chosen], options).run(host);
        // A second game would record over the first.
        if (!options.record.empty() || !options.movie.empty()) return status;
    }
    return Status::fine;
}

}  // namespace

Status play(const PlayOptions& options, const Shelf& shelf) {
    if (!options.force && std::filesystem::is_regular_file(options.record)) {
        throw Error(options.record,
                    "already exists. Record to another name, or add --force to replace it");
    }
    if (options.cart.empty()) return play_from_menu(options, shelf);
    Sitting sitting(shelf.open(options.cart), options);
    sdl::Host host(tell);
    return sitting.run(host);
}

}  // namespace sixty::cli
