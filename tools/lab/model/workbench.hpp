// The lab without its window: it applies each edit to a game and a movie, and can undo it. Tuner
// and MovieDocument hold the files of those two, and Preview shows the run that they make.
// A change that is refused leaves everything as it was, and its reason in `notice`.
#pragma once

#include "sixty/tools/lab/model/history.hpp"
#include "sixty/tools/lab/model/movie_document.hpp"
#include "sixty/tools/lab/model/preview.hpp"
#include "sixty/tools/loader/game_loader.hpp"

namespace sixty::lab {

struct Notice {
    std::string text;
    bool is_error = false;
};

class Workbench {
public:
    Workbench(const GameLoader& loader, const LaunchOptions& launch);

    const Game& game() const { return tuner_.game(); }
    const Tuner& tuner() const { return tuner_; }
    const Roll& roll() const { return draft_.roll; }
    const Boot& boot() const { return boot_; }
    const Notice& notice() const { return notice_; }
    void tell(Notice notice) { notice_ = std::move(notice); }

    Preview& preview() { return preview_; }
    const Preview& preview() const { return preview_; }
    bool retuned() const {
        return game().cartridge().rules_hash() != tuner_.saved_game().cartridge().rules_hash();
    }

    // Moves the cursor one frame on. Live input replaces the take's. Returns false at the end of
    // the take, or at a fault.
    bool step(std::optional<Input> live = {});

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

    const Path& movie_file() const { return movie_.path(); }
    bool unsaved() const { return unsaved_; }
    bool save();

    Path side_file() const { return movie_.side_file(); }
    // Brings the side file up to date, or removes it if nothing is unsaved.
    void autosave();
    void restore_autosave();
    void discard_autosave();

private:
    bool attempt(const std::function<void()>& work);
    void apply(Draft draft);
    void change(Draft draft);
    void refresh();
    std::vector<Path> save_tuning();

    Tuner tuner_;
    bool bundled_;
    MovieDocument movie_;
    Draft draft_;
    History history_;
    Boot boot_;
    Preview preview_;
    Notice notice_;
    bool in_gesture_ = false;
    bool unsaved_ = false;
    bool autosave_due_ = false;
};

}  // namespace sixty::lab
