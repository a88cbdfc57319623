// A game with unsaved changes to its TOML files. The changed text goes through the packer, so what
// plays in the lab is exactly what saving will give.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/formats/toml_edit.hpp"

namespace sixty::lab {

// Edits are keyed by each file's path relative to the source folder.
using Edits = std::map<Path, TomlEdits>;

inline constexpr std::string_view manifest_file = "cart.toml";

class Tuner {
public:
    // `folder` is the game's source folder. If the path is empty, nothing can be tuned.
    Tuner(Game saved, Path folder);

    const Path& folder() const { return folder_; }
    const Game& saved_game() const { return saved_game_; }
    const Game& game() const { return game_; }
    // Returns the parsed file with the unsaved edits applied.
    const TomlValue& values(const Path& file) const { return files_.at(file).values; }
    bool changed() const;
    bool was_saved_with(const Path& file, const std::string& key) const;

    // Replaces all earlier edits with `edits`. If the packer rejects them, it throws the packer's
    // Error and changes nothing.
    void apply(const Edits& edits);

    struct Saved {
        std::vector<Path> files;
        Edits reversed;
    };
    // Applies the edits to the files' current contents on disk, so that changes made elsewhere are
    // kept.
    Saved save(const Edits& edits);
    // Copies the source files to `folder`, and works on the copy from then on.
    void move_to(const Path& folder);

private:
    struct Source {
        std::string saved_text;
        TomlEdits edits;
        std::string text;
        TomlValue values;
    };

    void read_source(const Path& file);

    Path folder_;
    Game saved_game_;
    Game game_;
    std::map<Path, Source> files_;
};

}  // namespace sixty::lab
