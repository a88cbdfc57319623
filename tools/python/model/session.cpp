#include "sixty/tools/python/model/session.hpp"

#include "sixty/tools/compiler/fault_error.hpp"

namespace sixty::python {

RunInput RunInput::of(Movie movie) {
    const InputLog log = std::exchange(movie.log, {});
    RunInput run{nullptr, inputs_of(log), log.size()};
    run.header = std::make_shared<const Movie>(std::move(movie));
    return run;
}

Movie RunInput::movie() const {
    Movie movie = *header;
    movie.log.reserve(inputs.size());
    for (const Input input : inputs) movie.log.push_back({input});
    return movie;
}

Session::Session(const SharedCart& cart, const Movie& header, const StartOptions& options,
                 const std::string& place, bool with_sound)
    : Session(cart, header, boot_for(cart->game(), header, options, place), with_sound) {}

Session::Session(SharedCart cart, Movie header, const Boot& boot, bool with_sound)
    : cart_(std::move(cart)), console_(game(), boot), with_sound_(with_sound) {
    throw_if_fault(game().program(), console_.fault());
    set_start_facts(header, game(), boot);
    header.code_hash.reset();
    header.log.clear();
    run_ = RunInput::of(std::move(header));
}

Boot Session::boot() const {
    return boot_for(game(), *run_.header, {}, cart_->name());
}

Session Session::restarted() const {
    return {cart_, *run_.header, {}, cart_->name(), with_sound_};
}

void Session::step(Input input) {
    throw_if_fault(game().program(), console_.fault());
    console_.step(input);
    finish_frame(input);
}

void Session::step(Playback& playback) {
    throw_if_fault(game().program(), console_.fault());
    finish_frame(playback.step(console_));
}

void Session::finish_frame(Input input) {
    if (++run_.frames <= max_movie_frames) {
        run_.inputs.push_back(input);
    } else {
        run_.inputs.clear();
    }
    throw_if_fault(game().program(), console_.fault());
    if (with_sound_) console_.mix(sound_.emplace_back());
}

SavedSession Session::save() const {
    SavedSession saved{console_.save(), run_};
    if (console_.fault()) {
        --saved.run.frames;
        if (!saved.run.inputs.empty()) saved.run.inputs.pop_back();
    }
    return saved;
}

void Session::load(const SavedSession& saved, const std::string& place) {
    const Movie& header = *saved.run.header;
    if (header.rules_hash != run_.header->rules_hash) check_state_is_for(game(), header, place);
    if (header.layout_hash && header.layout_hash != run_.header->layout_hash)
        throw Error(place,
                    "was saved with other RAM fields. Load it with that version of the game");
    run_ = saved.run;
    console_.load(saved.state);
    clear_sound();
}

void Session::write_state_file(const Path& path) const {
    const SavedSession saved = save();
    Movie movie = saved.run.movie();
    movie.code_hash = game().program().image_hash();
    write_state(path, {saved.state, std::move(movie)});
}

bool Session::read_state_file(const Path& path) {
    const SavedState saved = read_state(path);
    const SharedCart cart = cart_for(cart_, saved.movie);
    const bool replays = !other_game_notice(cart->game(), saved.movie) &&
                         is_from_other_code(cart->game(), saved.movie);
    if (!replays) check_state_is_for(cart->game(), saved.movie, path);
    Session loaded(cart, saved.movie, {}, path, with_sound_);
    if (replays) {
        play_input(loaded, saved.movie.log);
    } else {
        RunInput run = RunInput::of(saved.movie);
        run.header = loaded.run_.header;
        loaded.load({saved.state, std::move(run)}, path);
    }
    *this = std::move(loaded);
    return replays;
}

Movie Session::verified_movie(const std::string& place) const {
    if (run_.frames > max_movie_frames) throw run_too_long();
    Movie movie = run_.movie();
    Console replayed(game(), boot());
    for (LoggedFrame& frame : movie.log) {
        replayed.step(frame.input);
        if (!replayed.fault()) frame.sync = sync_hash(replayed.ram());
    }
    if (replayed.ram() != console_.ram() || replayed.fault() != console_.fault()) {
        throw Error(place,
                    "needs a run that input alone leads to, but this one's RAM was written. Load a "
                    "state from before that");
    }
    return movie;
}

void play_input(Session& session, View<LoggedFrame> log) {
    for (const LoggedFrame& frame : log) {
        session.clear_sound();
        session.step(frame.input);
    }
}

}  // namespace sixty::python
