#include "sixty/tools/python/model/cart.hpp"

#include <cmath>

namespace sixty::python {

Cart::Cart(const GameLoader& loader, std::string name, Game game)
    : loader_(loader.without_warnings()),
      name_(std::move(name)),
      game_(std::move(game)),
      fields_(list_values(game_.program().ram)) {
    for (usize index = 0; index < fields_.size(); ++index)
        indices_.emplace(fields_[index].name, index);
}

const RamValue& Cart::field(const std::string& name) const try {
    const auto found = indices_.find(name);
    return fields_[found != indices_.end()
                       ? found->second
                       : find_name(name, names_of(fields_), "RAM field", name_)];
} catch (const Error& error) {
    throw UnknownField(error.what());
}

SharedCart cart_for(const SharedCart& cart, const Movie& movie) {
    const auto other = cart->loader().other_release(cart->name(), cart->game(), movie.rules_hash);
    return other ? std::make_shared<Cart>(cart->loader(), cart->name(), *other) : cart;
}

double scaled(const RamValue& field, i64 raw) {
    return static_cast<double>(raw) /
           static_cast<double>(i64{1} << field.field->type.fraction_bits);
}

std::pair<double, double> range_of(const RamValue& field) {
    const auto nearest_to = [&](i64 raw) {
        Ram ram;
        field.write(ram, raw);
        return scaled(field, field.read(ram));
    };
    return {nearest_to(INT64_MIN), nearest_to(INT64_MAX)};
}

void write_number(const RamValue& field, Ram& ram, double value) {
    const int fraction_bits = field.field->type.fraction_bits;
    const auto [least, most] = range_of(field);
    const bool is_in_range = value >= least && value <= most;
    if (!is_in_range || (fraction_bits == 0 && value != std::floor(value))) {
        throw Error(field.name, "\"{}\" is not a {}number from {} to {}", value,
                    fraction_bits == 0 ? "whole " : "", least, most);
    }
    field.write(ram, std::llround(std::ldexp(value, fraction_bits)));
}

void write_label(const RamValue& field, Ram& ram, std::string_view label) {
    if (field.field->labels.empty())
        throw Error(field.name, "has no named values, so it cannot be \"{}\". Give a number",
                    label);
    const usize value = find_name(label, names_of(field.field->labels), "value", field.name);
    field.write(ram, static_cast<i64>(value));
}

}  // namespace sixty::python
