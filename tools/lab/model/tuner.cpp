#include "sixty/tools/lab/model/tuner.hpp"

#include <deque>

#include "sixty/tools/packer/packer.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::lab {

Tuner::Tuner(Game saved, Path folder)
    : folder_(std::move(folder)), saved_game_(std::move(saved)), game_(saved_game_) {
    if (folder_.empty()) return;
    read_source(manifest_file);
    for (const JumpRecord& jump : game_.rules().jumps) read_source(jump_file({}, jump.name.text()));
}

void Tuner::read_source(const Path& file) {
    const std::string text = read_file(folder_ / file, max_toml_bytes);
    files_.insert_or_assign(file, Source{text, {}, text, TomlValue::parse(text, folder_ / file)});
}

bool Tuner::changed() const {
    return std::ranges::any_of(
        files_, [](const auto& entry) { return entry.second.text != entry.second.saved_text; });
}

bool Tuner::was_saved_with(const Path& file, const std::string& key) const {
    return !reverse_edits(files_.at(file).saved_text, {{key, ""}}, file)[key].empty();
}

void Tuner::apply(const Edits& edits) {
    for (const auto& entry : edits) {
        if (!files_.contains(entry.first))
            throw Error(folder_ / entry.first,
                        "is no longer part of the game, so it cannot be changed");
    }
    std::map<Path, Source> files = files_;
    bool differs = false;
    for (auto& [file, source] : files) {
        const TomlEdits wanted = edits.contains(file) ? edits.at(file) : TomlEdits{};
        if (wanted == source.edits) continue;
        source.edits = wanted;
        source.text = edit_toml(source.saved_text, wanted, folder_ / file);
        source.values = TomlValue::parse(source.text, folder_ / file);
        differs = true;
    }
    if (!differs) return;

    const auto read = [&](const Path& file) { return files.at(file).values; };
    auto loaded = saved_game_.with_cartridge(retune(saved_game_, {}, read));
    if (const auto* fault = std::get_if<CartridgeFault>(&loaded))
        throw Error(folder_, "{}", explain(*fault));
    game_ = std::get<Game>(std::move(loaded));
    files_ = std::move(files);
}

Tuner::Saved Tuner::save(const Edits& edits) {
    // No file is replaced until all have been written.
    Saved saved;
    std::deque<ReplacementFile> replacements;
    for (const auto& [file, its_edits] : edits) {
        const Path path = folder_ / file;
        const std::string old_text = read_file(path);
        const std::string text = edit_toml(old_text, its_edits, path);
        if (text == old_text) continue;
        replacements.emplace_back(path).append(text);
        saved.files.push_back(path);
        saved.reversed[file] = reverse_edits(old_text, its_edits, path);
    }
    for (ReplacementFile& replacement : replacements) replacement.finish();
    for (const auto& entry : edits) read_source(entry.first);
    saved_game_ = game_;
    return saved;
}

void Tuner::move_to(const Path& folder) {
    copy_files(folder_, folder, files_under(folder_));
    folder_ = folder;
}

}  // namespace sixty::lab
