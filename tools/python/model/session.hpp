// A Session is a console together with the input that it has been given, which is what Python's
// Console wraps. Unlike a Timeline, it lets RAM be written, and loads any state with a plain copy.
// It keeps no sync record. That is made when a movie is asked for, by replaying the input, which
// also shows whether a write to RAM has taken the run off its course.
#pragma once

#include "sixty/core/replay/playback.hpp"
#include "sixty/tools/formats/saves.hpp"
#include "sixty/tools/loader/start.hpp"
#include "sixty/tools/python/model/cart.hpp"

namespace sixty::python {

// A RunInput is a start, and the input since then.
struct RunInput {
    std::shared_ptr<const Movie> header;  // A movie with no frames.
    std::vector<Input> inputs{};          // This is emptied once the run is too long for a movie.
    usize frames = 0;

    static RunInput of(Movie movie);
    // Returns the header and the input, with no sync record.
    Movie movie() const;
};

struct SavedSession {
    State state;
    RunInput run;
};

class Session {
public:
    // The header gives the start, unless `options` do. `place` is what an error should name. Sound
    // costs far more than the rules, so it is mixed only `with_sound`.
    Session(const SharedCart& cart, const Movie& header, const StartOptions& options,
            const std::string& place, bool with_sound);

    const SharedCart& cart() const { return cart_; }
    const Game& game() const { return cart_->game(); }
    const Console& console() const { return console_; }
    Ram& poke() { return console_.poke(); }
    const RunInput& run() const { return run_; }
    Boot boot() const;
    // Returns a session with the same start, on its frame 0.
    Session restarted() const;

    // Both throw a FaultError if the program faults, or has faulted before.
    void step(Input input);
    void step(Playback& playback);

    bool has_sound() const { return with_sound_; }
    // Returns the sound of each frame since `clear_sound` was called.
    View<Samples> sound() const { return sound_; }
    void clear_sound() { sound_.clear(); }

    // After a fault, this is the last good frame.
    SavedSession save() const;
    // Throws an Error if the state is from other rules.
    void load(const SavedSession& saved, const std::string& place);
    void write_state_file(const Path& path) const;
    // A state from another version of the game is reached by replaying its input, as in the window.
    // Returns whether it was.
    bool read_state_file(const Path& path);

    // Returns the run with its sync record, or throws an Error if it cannot be replayed. After a
    // fault, it ends with the input that caused it.
    Movie verified_movie(const std::string& place) const;

private:
    Session(SharedCart cart, Movie header, const Boot& boot, bool with_sound);

    void finish_frame(Input input);

    SharedCart cart_;
    Console console_;
    RunInput run_;
    bool with_sound_;
    std::vector<Samples> sound_;
};

// Steps the session through the log, whose sync record is ignored. Only the last frame's sound is
// kept.
void play_input(Session& session, View<LoggedFrame> log);

}  // namespace sixty::python
