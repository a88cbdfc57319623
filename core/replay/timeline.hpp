// A console together with its whole past: the input log, and a copy of RAM for each second of it.
// Replaying the log from power-on always arrives at the present state, unless a reload has changed
// the rules, which are the code and the cartridge data that `update` can read.
#pragma once

#include "sixty/core/console/console.hpp"
#include "sixty/core/replay/input_log.hpp"
#include "sixty/core/replay/keyframes.hpp"

namespace sixty {

// A Snapshot is a save state together with the boot options and input that led to it.
struct Snapshot {
    State state;
    Boot boot;
    InputLog log;
};

class Timeline {
public:
    // If a movie is given, it plays first, and live input is ignored until it ends.
    // The monitor sees each frame as it is played, and none that is only sought through.
    Timeline(Game game, Boot boot, InputLog movie = {}, Monitor* monitor = nullptr);

    Console& console() { return console_; }
    const Console& console() const { return console_; }
    const Boot& boot() const { return boot_; }
    usize frame() const { return frame_; }
    View<LoggedFrame> past() const { return std::span(log_).first(frame_); }

    // Returns the length of the movie being watched, or 0 once the player has taken over.
    usize movie_frames() const { return movie_frames_; }
    bool watching() const { return frame_ < movie_frames_; }
    // Returns the first frame on which the hash of RAM differed from the one in the movie.
    std::optional<usize> first_desync() const { return sync_.first_desync(); }
    // A rerecord is going back and replacing input. Movie files keep a count of them.
    u32 rerecords() const { return rerecords_; }
    // This counter changes whenever the past changes, other than by appending frames.
    u64 generation() const { return generation_; }

    // While a movie is being watched, its input is used instead. The input on which the program
    // faults is the last that is logged, so a recording repeats the fault. After that, only an
    // Input with `reset` or `power` set does anything.
    void step(Input live);
    // Moves to any frame of the past or of the movie. Live input after that frame is discarded.
    void seek(usize frame);
    // Discards the rest of the movie, so that live input takes over from this frame.
    void take_over();

    // Continues with another cartridge of the same program. RAM's values are matched by name. If
    // the rules or the code differ, the past is closed, and only `replay` can use its input.
    void reload(const Game& game);
    // Returns false after a reload has closed the past, since no replay from power-on could reach
    // this state.
    bool replayable() const { return replayable_; }

    // Plays all the input since power-on again, across any reloads, under today's rules.
    void replay();
    // Replaces the past with a run of this input, whose sync record is ignored. If the program
    // faults, it stops there, and keeps the rest of the input for the next `replay`.
    void replay(const Boot& boot, View<LoggedFrame> log);

    Snapshot save() const;
    // Returns false, and changes nothing, if the log does not lead to the state in this game.
    bool load(const Snapshot& snapshot);

private:
    // Plays one frame from the log, which it first extends with `live` if the log has run out.
    // `check` says whether to run `draw` too, so that a fault in it is found on this frame.
    void advance(Input live, Console::DrawCheck check, Monitor* monitor);
    void close_past();
    // Takes on another run, as one rerecord.
    void replace_with(Timeline other);
    usize frames_before_fault() const;
    void cut_log(usize frames);
    void count_rerecord();
    bool log_begins_with(const Snapshot& snapshot) const;

    Console console_;
    Boot boot_;
    Monitor* monitor_;
    InputLog closed_past_;  // The input from before the last reload.
    InputLog log_;
    Keyframes keyframes_;  // Keyframes exist only as far as the log has been played.
    usize frame_ = 0;
    usize movie_frames_;
    SyncCheck sync_;
    u32 rerecords_ = 0;
    bool rerecord_counted_ = false;  // One rewind is one rerecord, however long it is held.
    u64 generation_ = 0;
    bool replayable_ = true;
};

}  // namespace sixty
