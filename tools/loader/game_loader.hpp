// Loads the game that a CART argument names: a bundled game, a .cart file, a source folder or
// an exported .exe. Nothing is cached here, so a source folder is packed each time it is opened.
#pragma once

#include <functional>

#include "sixty/core/console/game.hpp"
#include "sixty/tools/system/source_folder.hpp"

namespace sixty {

using Warn = std::function<void(const std::string&)>;

// Returns the folder of bundled cartridges: beside the executable in a build tree, or under the
// install prefix.
Path bundled_folder();

class GameLoader {
public:
    // The loader adds the recompiler to the catalog.
    GameLoader(Catalog catalog, Path bundled_folder, Warn warn,
               FileAccess access = FileAccess::own_folder);

    const Catalog& catalog() const { return catalog_; }
    // These return a modified copy of the loader. Any earlier observer is still told of each read.
    GameLoader without_warnings() const;
    GameLoader observed_by(ReadObserver observer) const;

    std::vector<std::string> bundled_names() const;
    bool is_bundled(const std::string& cart) const;
    Path bundled_file(const std::string& name) const { return bundled_folder_ / name; }
    Path bundled_source(const std::string& name) const;
    // Returns the folder that a CART is packed from, or an empty path if it has none.
    Path source_of(const std::string& cart) const;
    // Returns an identifier that survives edits to the game: its bundled name, or else its
    // canonical path.
    std::string location_of(const std::string& cart) const;

    // Opens a bundled game, a .cart file or a source folder. A relative path starts from `base`.
    Game open(const std::string& cart, const Path& base = {}) const;
    // Opens the game for a movie. If a bundled game's rules hash differs from `rules_hash`, this
    // opens the released cartridge that has that hash, when there is one.
    Game open_for(const std::string& cart, std::optional<u64> rules_hash,
                  const Path& base = {}) const;
    // `game` was opened as `cart`. If that is bundled and another release of it has these rules,
    // returns that release.
    std::optional<Game> other_release(const std::string& cart, const Game& game,
                                      std::optional<u64> rules_hash) const;
    // Opens every bundled game, in the order of the catalog's programs.
    std::vector<Game> open_bundled() const;
    std::vector<std::byte> pack_folder(const Path& folder) const;

private:
    std::vector<std::byte> read_bundled(const Path& file) const;

    Catalog catalog_;
    Path bundled_folder_;
    Warn warn_;
    FileAccess access_;
    ReadObserver observer_ = [](const Path&) {};
};

}  // namespace sixty
