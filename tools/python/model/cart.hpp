// A Cart is a game that Python has opened, with an index of its RAM fields. It never changes, so
// consoles and environments on any thread share it.
#pragma once

#include <unordered_map>

#include "sixty/core/console/ram_map.hpp"
#include "sixty/core/movie/movie.hpp"
#include "sixty/tools/loader/game_loader.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty::python {

class UnknownField : public Error {
    using Error::Error;
};

class Cart {
public:
    // `name` is the CART that was opened, and is what errors name.
    Cart(const GameLoader& loader, std::string name, Game game);

    const GameLoader& loader() const { return loader_; }
    const std::string& name() const { return name_; }
    const Game& game() const { return game_; }
    bool is_bundled() const { return loader_.is_bundled(name_); }

    const std::vector<RamValue>& fields() const { return fields_; }
    // Throws an UnknownField that suggests a name.
    const RamValue& field(const std::string& name) const;

private:
    GameLoader loader_;
    std::string name_;
    Game game_;
    std::vector<RamValue> fields_;
    std::unordered_map<std::string, usize> indices_;
};

using SharedCart = std::shared_ptr<const Cart>;

// Returns `cart`, unless the movie is from another release of that bundled game.
SharedCart cart_for(const SharedCart& cart, const Movie& movie);

// These functions deal in a field's own units, such as pixels, and not in its raw integer.
double scaled(const RamValue& field, i64 raw);
std::pair<double, double> range_of(const RamValue& field);
// A fixed-point field takes the nearest value that it can hold. Any other value that does not fit
// throws an Error.
void write_number(const RamValue& field, Ram& ram, double value);
void write_label(const RamValue& field, Ram& ram, std::string_view label);

}  // namespace sixty::python
