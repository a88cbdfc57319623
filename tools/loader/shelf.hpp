// Finds the game that a CART argument names.
#pragma once

#include <functional>

#include "sixty/core/console/game.hpp"
#include "sixty/tools/formats/files.hpp"

namespace sixty {

using Warn = std::function<void(const std::string&)>;

// Where the bundled cartridges are: beside the executable in a build, or under its prefix.
Path bundled_folder();

class Shelf {
public:
    Shelf(Programs programs, Path bundled_folder, Warn warn)
        : programs_(programs), bundled_folder_(std::move(bundled_folder)), warn_(std::move(warn)) {}

    Programs programs() const { return programs_; }

    bool is_bundled(const std::string& cart) const;
    Path bundled_file(const std::string& name) const { return bundled_folder_ / name; }
    Path bundled_source(const std::string& name) const;
    // The folder that a CART is packed from, or an empty path if it has none.
    Path source_of(const std::string& cart) const;

    // A bundled name, a .cart file or a source folder. A relative path is taken from `base`.
    Game open(const std::string& cart, const Path& base = {}) const;
    // In the order of their programs.
    std::vector<Game> open_bundled() const;
    std::vector<std::byte> pack_folder(const Path& folder) const;

private:
    std::vector<std::string> bundled_names() const;

    Programs programs_;
    Path bundled_folder_;
    Warn warn_;
};

}  // namespace sixty
