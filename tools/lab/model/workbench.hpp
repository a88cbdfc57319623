// The lab without its window: a game and a movie being changed, and a cursor in the run they make.
// A change that is refused leaves everything as it was, and its reason in `notice`.
#pragma once

#include "sixty/core/console/console.hpp"
#include "sixty/tools/lab/model/history.hpp"
#include "sixty/tools/lab/model/movie_file.hpp"
#include "sixty/tools/lab/model/run.hpp"
#include "sixty/tools/loader/shelf.hpp"
#include "sixty/tools/loader/start.hpp"

namespace sixty::lab {

struct Opening {
    std::string cart;
    Path movie_file{};             // With none, a name is made up.
    std::optional<Movie> movie{};  // With none, the run starts as the cartridge's demo, or empty.
    StartOptions start{};
};

struct Notice {
    std::string text;
    bool is_trouble = false;
};

class Workbench {
public:
    Workbench(const Shelf& shelf, const Opening& opening);

    const Game& game() const { return tuner_.game(); }
    const Tuner& tuner() const { return tuner_; }
    const Roll& roll() const { return draft_.roll; }
    const Boot& boot() const { return boot_; }
    const Notice& notice() const { return notice_; }
    void tell(Notice notice) { notice_ = std::move(notice); }

    // The take in the game as it is now, and as it was last saved.
    Run& run() { return run_; }
    Run& saved_run() { return saved_run_; }
    bool retuned() const {
        return game().cartridge().rules_hash() != tuner_.saved_game().cartridge().rules_hash();
    }

    usize frame() const { return frame_; }
    Console& console() { return console_; }
    // The cursor's level, or with none the one that the run starts on. From 1.
    usize level() const;
    void seek(usize frame);
    // One frame on. Live input replaces the take's. Returns false at the end of the take, or at
    // a fault.
    bool step(std::optional<Input> live = {});
    // What has stopped the program, at the cursor or before it.
    std::optional<Fault> fault() const;

    // Changes count as one step to undo until the gesture ends.
    void edit_roll(const std::function<void(Roll&)>& edit);
    void tune(const Path& file, const std::string& key, const std::string& value);
    // `stored` has all the setting's values, of which one is new. `table` is its path in cart.toml.
    void tune_setting(const std::string& table, const Setting& setting, View<i32> stored,
                      usize changed);
    void end_gesture() { in_gesture_ = false; }
    bool in_gesture() const { return in_gesture_; }

    const History& history() const { return history_; }
    void undo();
    void redo();

    // The source was changed by another program, and packs to this.
    void reload(const Game& saved);

    const Path& movie_file() const { return movie_file_.path(); }
    bool unsaved() const { return unsaved_; }
    bool save();

    Path side_file() const { return movie_file_.side_file(); }
    // Brings the side file up to date, or removes it if nothing is unsaved.
    void autosave();
    void restore_autosave();
    void discard_autosave();

private:
    bool attempt(const std::function<void()>& work);
    Boot boot_of(const Take& take) const;
    void take_up(Draft draft);
    void change(Draft draft);
    void refresh();
    std::vector<Path> save_tuning();
    void save_movie();

    Tuner tuner_;
    bool bundled_;
    MovieFile movie_file_;

    bool movie_is_new_ = false;
    Movie facts_;  // All of the movie that the roll does not hold.
    Draft draft_;
    Roll saved_roll_;
    History history_;
    Boot boot_;
    Run run_;
    Run saved_run_;
    Console console_;
    usize frame_ = 0;
    Notice notice_;
    bool in_gesture_ = false;
    bool unsaved_ = false;
    bool autosave_due_ = false;
};

}  // namespace sixty::lab
