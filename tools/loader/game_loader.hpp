// Finds the game that a CART argument names.
#pragma once

#include <functional>

#include "sixty/core/console/game.hpp"
#include "sixty/tools/system/source_folder.hpp"

namespace sixty {

using Warn = std::function<void(const std::string&)>;

// Where the bundled cartridges are: beside the executable in a build, or under its prefix.
Path bundled_folder();

class GameLoader {
public:
    GameLoader(Catalog catalog, Path bundled_folder, Warn warn,
               FileAccess access = FileAccess::own_folder)
        : catalog_(std::move(catalog)),
          bundled_folder_(std::move(bundled_folder)),
          warn_(std::move(warn)),
          access_(access) {}

    const Catalog& catalog() const { return catalog_; }
    // These give a copy that differs in one way. Any earlier observer is still told of each read.
    GameLoader without_warnings() const;
    GameLoader observed_by(ReadObserver observer) const;

    bool is_bundled(const std::string& cart) const;
    Path bundled_file(const std::string& name) const { return bundled_folder_ / name; }
    Path bundled_source(const std::string& name) const;
    // The folder that a CART is packed from, or an empty path if it has none.
    Path source_of(const std::string& cart) const;
    // What stays the same about a CART when it is changed: its bundled name, or else its real path.
    std::string location_of(const std::string& cart) const;

    // A bundled name, a .cart file or a source folder. A relative path is taken from `base`.
    Game open(const std::string& cart, const Path& base = {}) const;
    // The same, but for a bundled game whose rules have changed since a movie was made, the
    // released cartridge with that movie's rules hash.
    Game open_for(const std::string& cart, std::optional<u64> rules_hash,
                  const Path& base = {}) const;
    // In the order of their programs.
    std::vector<Game> open_bundled() const;
    std::vector<std::byte> pack_folder(const Path& folder) const;

private:
    std::vector<std::string> bundled_names() const;
    std::vector<std::byte> read_bundled(const Path& file) const;

    Catalog catalog_;
    Path bundled_folder_;
    Warn warn_;
    FileAccess access_;
    ReadObserver observer_ = [](const Path&) {};
};

}  // namespace sixty
