// The Workbench is the lab without its window: it applies edits to a game and a movie, and can undo
// them. Tuner holds the game's files, MovieDocument holds the movie's, and Preview simulates the
// result. A rejected change leaves everything as it was, and puts the reason in `notice`.
//
// A take is one run's input, and the Roll (a piano roll) holds the take being edited and the
// alternatives to it. A Draft is the roll together with all unsaved edits to the game's files. The
// cursor is the frame that the preview shows.
#pragma once

#include "sixty/tools/lab/model/ghost.hpp"
#include "sixty/tools/lab/model/history.hpp"
#include "sixty/tools/lab/model/movie_document.hpp"
#include "sixty/tools/lab/model/preview.hpp"
#include "sixty/tools/loader/game_loader.hpp"

namespace sixty::lab {

struct Notice {
    std::string text;
    bool is_error = false;
    std::string details{};  // If the text is a summary, this is the whole message.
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
    // Returns whether unsaved edits have changed how the game plays.
    bool retuned() const {
        return game().cartridge().rules_hash() != tuner_.saved_game().cartridge().rules_hash();
    }

    // The ghost plays one of the roll's branches, for as long as the roll has that branch.
    void show_ghost(std::optional<Take> branch);
    const std::optional<Take>& ghost_branch() const { return ghost_branch_; }
    std::optional<Ghost>& ghost() { return ghost_; }

    // Advances the cursor one frame. If `live` is given, it is recorded over that frame's input.
    // Returns false at the end of the take, or at a fault.
    bool step(std::optional<Input> live = {});

    // All changes up to the next end_gesture(), such as those of one drag, form one undo step.
    void edit_roll(const std::function<void(Roll&)>& edit);
    // Sets one key of one of the game's TOML files. `value` is TOML text.
    void tune(const Path& file, const std::string& key, const std::string& value);
    // Like `tune`, for a setting that the program declares, whose value is given as it is stored.
    // `stored` holds all of the setting's values, and `changed` is the index of the new one.
    // `table` is the path of the setting's table in cart.toml.
    void tune_setting(const std::string& table, const Setting& setting, View<i32> stored,
                      usize changed);
    void end_gesture() { in_gesture_ = false; }
    bool in_gesture() const { return in_gesture_; }

    const History& history() const { return history_; }
    void undo();
    void redo();

    // Call this when another program has changed the source files. `saved` is the repacked game.
    void reload(const Game& saved);

    const Path& movie_file() const { return movie_.path(); }
    bool unsaved() const { return unsaved_; }
    bool save();

    Path autosave_file() const { return movie_.autosave_file(); }
    // Brings the autosave file up to date, or removes it if nothing is unsaved.
    void autosave();
    void restore_autosave();
    void discard_autosave();

private:
    // Runs `work`. If it throws, this puts the reason in the notice and returns false.
    bool attempt(const std::function<void()>& work);
    // Makes `draft` the current one, or throws. `change` also records an undo step.
    void apply(Draft draft);
    void change(Draft draft);
    // Brings the preview and the unsaved flag up to date with the draft.
    void refresh();
    void refresh_ghost();
    std::vector<Path> save_tuning();

    Tuner tuner_;
    bool is_bundled_game_;
    MovieDocument movie_;
    Draft draft_;
    History history_;
    Boot boot_;
    Preview preview_;
    std::optional<Take> ghost_branch_;
    std::optional<Ghost> ghost_;
    Notice notice_;
    bool in_gesture_ = false;
    bool unsaved_ = false;
    bool autosave_due_ = false;
};

}  // namespace sixty::lab
