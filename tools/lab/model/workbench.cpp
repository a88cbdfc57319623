#include "sixty/tools/lab/model/workbench.hpp"

#include <fmt/format.h>

#include "sixty/tools/lab/model/setting_text.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::lab {
namespace {

// Edit keys refer to levels and jump tiers by index, so they are valid only while those lists are
// unchanged.
bool has_same_lists(const Game& one, const Game& other) {
    const auto shape = [](const Game& game) {
        std::vector<std::string> parts;
        for (usize level = 0; level < game.rules().levels.size(); ++level)
            parts.push_back(fmt::format("{} {}", game.rules().levels[level].map,
                                        game.cartridge().art().level_names[level].text()));
        return std::pair(parts, game.rules().jump_tiers.size());
    };
    return shape(one) == shape(other);
}

usize drop_edits_in_lists(Edits& edits) {
    usize dropped = 0;
    for (auto& entry : edits)
        dropped += std::erase_if(entry.second, [](const auto& edit) {
            return edit.first.find("].") != std::string::npos;
        });
    return dropped;
}

}  // namespace

Workbench::Workbench(const GameLoader& loader, const LaunchOptions& launch)
    : tuner_(loader.open(launch.cart), loader.source_of(launch.cart)),
      is_bundled_game_(loader.is_bundled(launch.cart)),
      movie_(launch, game()),
      draft_{movie_.saved_roll()},
      boot_(movie_.boot_of(draft_.roll.take, game())),
      preview_(game(), boot_) {
    refresh();
    autosave_due_ = false;
}

bool Workbench::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        notice_ = {error.what(), true};
        return false;
    }
}

bool Workbench::step(std::optional<Input> live) {
    if (live) edit_roll([&](Roll& edited) { edited.put(preview_.frame() + 1, *live); });
    return preview_.step();
}

void Workbench::refresh() {
    preview_.change(game(), tuner_.saved_game(), boot_, roll().take.inputs);
    unsaved_ = tuner_.changed() || roll() != movie_.saved_roll();
    autosave_due_ = true;
    refresh_ghost();
}

void Workbench::show_ghost(std::optional<Take> branch) {
    ghost_branch_ = std::move(branch);
    refresh_ghost();
}

void Workbench::refresh_ghost() {
    const auto branch = std::find(roll().branches.begin(), roll().branches.end(), ghost_branch_);
    const bool plays = branch != roll().branches.end() && attempt([&] {
                           const Boot boot = movie_.boot_of(*branch, game());
                           if (!ghost_) ghost_.emplace(Simulation(game(), boot));
                           ghost_->run().change(game(), boot, branch->inputs);
                       });
    if (plays) return;
    ghost_branch_.reset();
    ghost_.reset();
}

void Workbench::apply(Draft draft) {
    Boot boot = movie_.boot_of(draft.roll.take, game());
    tuner_.apply(draft.edits);
    boot_ = std::move(boot);
    draft_ = std::move(draft);
    notice_ = {};
    refresh();
}

void Workbench::change(Draft draft) {
    if (draft == draft_) return;
    std::optional<Draft> before = in_gesture_ ? std::nullopt : std::optional(draft_);
    apply(std::move(draft));
    if (before) history_.remember(std::move(*before));
    in_gesture_ = true;
}

void Workbench::edit_roll(const std::function<void(Roll&)>& edit) {
    attempt([&] {
        Draft draft = draft_;
        edit(draft.roll);
        change(std::move(draft));
    });
}

void Workbench::tune(const Path& file, const std::string& key, const std::string& value) {
    Draft draft = draft_;
    draft.edits[file][key] = value;
    attempt([&] { change(std::move(draft)); });
}

void Workbench::tune_setting(const std::string& table, const Setting& setting, View<i32> stored,
                             usize changed) {
    const std::string key = fmt::format("{}.{}", table, setting.name);
    std::vector<std::string> texts;
    for (const i32 value : stored) texts.push_back(setting_text(setting, value, game().rules()));
    if (stored.size() == 1) return tune(manifest_file, key, texts[0]);
    // If the file already has the list, only one element is edited, so the others keep their
    // formatting.
    const bool whole =
        !tuner_.was_saved_with(manifest_file, key) ||
        (draft_.edits.contains(manifest_file) && draft_.edits[manifest_file].contains(key));
    if (whole) return tune(manifest_file, key, fmt::format("[{}]", fmt::join(texts, ", ")));
    tune(manifest_file, fmt::format("{}[{}]", key, changed), texts[changed]);
}

void Workbench::undo() {
    end_gesture();
    Draft left = draft_;
    if (history_.previous() != nullptr && attempt([&] { apply(*history_.previous()); }))
        history_.went_back(std::move(left));
}

void Workbench::redo() {
    end_gesture();
    Draft left = draft_;
    if (history_.next() != nullptr && attempt([&] { apply(*history_.next()); }))
        history_.went_forward(std::move(left));
}

void Workbench::reload(const Game& saved) {
    attempt([&] {
        if (saved.program().name != game().program().name)
            throw Error(tuner_.folder() / manifest_file,
                        "now names another program. Start the lab again to use it");
        Tuner fresh(saved, tuner_.folder());
        const bool shifted = !has_same_lists(saved, tuner_.saved_game());
        Edits edits = draft_.edits;
        const usize dropped = shifted ? drop_edits_in_lists(edits) : 0;
        fresh.apply(edits);
        boot_ = movie_.boot_of(roll().take, fresh.game());
        if (!std::ranges::equal(fresh.game().cartridge().image(), game().cartridge().image())) {
            notice_ = {"Reloaded"};
        } else if (notice_.is_error) {
            notice_ = {};
        }
        if (dropped > 0)
            notice_ = {"The levels or tiers have changed, so unsaved values in them were dropped",
                       true};
        if (shifted) history_.change_edits(drop_edits_in_lists);
        draft_.edits = edits;
        tuner_ = std::move(fresh);
        const bool due = autosave_due_;
        refresh();
        autosave_due_ = due;
    });
}

std::vector<Path> Workbench::save_tuning() {
    if (!tuner_.changed()) return {};
    // A bundled game is copied before it is edited, since changing its rules would desync its
    // movies.
    if (is_bundled_game_)
        tuner_.move_to(unused_name(fmt::format("my-{}", game().program().name), ""));
    is_bundled_game_ = false;
    const Tuner::Saved saved = tuner_.save(draft_.edits);
    // Saving changed the files that the undo history's edits apply to, so each draft there gains
    // edits that restore the values it had.
    history_.change_edits([&](Edits& edits) {
        for (const auto& [file, reversed] : saved.reversed)
            edits[file].insert(reversed.begin(), reversed.end());
    });
    draft_.edits.clear();
    return saved.files;
}

bool Workbench::save() {
    end_gesture();
    // The tuning and the movie are saved independently, so a failure of one does not block the
    // other.
    std::vector<std::string> files;
    const bool tuning_saved = attempt([&] {
        for (const Path& file : save_tuning()) files.push_back(file.lexically_normal());
    });
    const bool movie_saved = attempt([&] {
        if (roll() == movie_.saved_roll() && !movie_.is_new()) return;
        movie_.save(roll(), game());
        files.push_back(movie_file());
    });
    refresh();
    if (tuning_saved && movie_saved)
        notice_ = {files.empty() ? "Nothing has changed"
                                 : fmt::format("Saved {}", fmt::join(files, ", "))};
    autosave();
    return tuning_saved && movie_saved;
}

void Workbench::autosave() {
    if (!std::exchange(autosave_due_, false)) return;
    if (!unsaved_) return discard_autosave();
    attempt([&] { movie_.write_autosave_file(draft_); });
}

void Workbench::restore_autosave() {
    // The input is restored first, so that it survives even if the tuning edits are rejected.
    const bool whole = attempt([&] {
        const Draft draft = read_draft(autosave_file());
        change({draft.roll, draft_.edits});
        change(draft);
    });
    end_gesture();
    if (whole) return;
    attempt([&] {
        const Path kept = unused_name(autosave_file(), ".fm2");
        rename(autosave_file(), kept);
        notice_.text =
            fmt::format("Not all was restored, so {} is kept.\n{}", kept.string(), notice_.text);
    });
}

void Workbench::discard_autosave() {
    movie_.remove_autosave_file();
    autosave_due_ = false;
}

}  // namespace sixty::lab
