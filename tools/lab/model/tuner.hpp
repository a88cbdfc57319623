// A game with unsaved changes to its TOML files. The changed text goes through the packer, so what
// plays in the lab is exactly what saving will give.
#pragma once

#include "sixty/core/console/game.hpp"
#include "sixty/tools/formats/toml.hpp"
#include "sixty/tools/formats/toml_edit.hpp"

namespace sixty::lab {

// By each file's path from the source folder.
using Edits = std::map<Path, TomlEdits>;

inline constexpr std::string_view manifest_file = "cart.toml";

class Tuner {
public:
    // With no folder there is nothing to tune.
    Tuner(Game saved, Path folder);

    const Path& folder() const { return folder_; }
    const Game& saved_game() const { return saved_game_; }
    const Game& game() const { return game_; }
    // With the edits in it.
    const TomlValue& values(const Path& file) const { return files_.at(file).values; }
    bool changed() const;
    bool was_saved_with(const Path& file, const std::string& key) const;

    // These replace any earlier edits. If the packer refuses them, its Error is all that happens.
    void apply(const Edits& edits);

    struct Saved {
        std::vector<Path> files;
        Edits reversed;
    };
    // Edits the files as they are on disk now, so that changes made elsewhere are kept.
    Saved save(const Edits& edits);
    // Copies the source there, and goes on with the copy.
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
