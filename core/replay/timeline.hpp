// A console together with its whole past: the input log, and a copy of RAM for each second of it.
// Whatever is done to it, short of new rules, the log replayed from power-on arrives at the present
// state.
#pragma once

#include "sixty/core/console/console.hpp"
#include "sixty/core/replay/input_log.hpp"
#include "sixty/core/replay/keyframes.hpp"

namespace sixty {

// A state and the run that led to it.
struct Snapshot {
    State state;
    Boot boot;
    InputLog log;
};

class Timeline {
public:
    // The movie is watched before any live input counts.
    Timeline(Game game, Boot boot, InputLog movie = {});

    Console& console() { return console_; }
    const Console& console() const { return console_; }
    const Boot& boot() const { return boot_; }
    usize frame() const { return frame_; }
    View<LoggedFrame> past() const { return std::span(log_).first(frame_); }

    // Of the movie being watched. It is 0 once that has been taken over.
    usize movie_frames() const { return movie_frames_; }
    bool watching() const { return frame_ < movie_frames_; }
    std::optional<usize> first_desync() const { return sync_.first_desync(); }
    u32 rerecords() const { return rerecords_; }
    // Changes whenever the past does, other than by growing.
    u64 generation() const { return generation_; }

    // While a movie is being watched, its input is used instead. The input on which the program
    // faults is the last that is logged, so a recording repeats the fault. After that, only reset
    // and power do anything.
    void step(Input live);
    // To any frame of the past or of the movie. Live play after that frame is forgotten.
    void seek(usize frame);
    // Forgets the rest of the movie.
    void take_over();

    // Goes on with another cartridge of the same program. If its rules differ, the past is gone.
    void reload(const Game& game);
    // False after such a reload, when no log from power-on could lead here.
    bool replayable() const { return replayable_; }

    Snapshot save() const;
    // Returns false, and changes nothing, if the log does not lead to the state in this game.
    bool load(const Snapshot& snapshot);

private:
    void advance(Input live, Console::DrawCheck check);
    usize good_frames() const;
    void cut_log(usize frames);
    void count_rerecord();
    bool starts_with(const Snapshot& snapshot) const;

    Console console_;
    Boot boot_;
    InputLog log_;
    Keyframes keyframes_;  // As far as the log has been played.
    usize frame_ = 0;
    usize movie_frames_;
    SyncCheck sync_;
    u32 rerecords_ = 0;
    bool rerecord_counted_ = false;  // One rewind is one rerecord, however long it is held.
    u64 generation_ = 0;
    bool replayable_ = true;
};

}  // namespace sixty
