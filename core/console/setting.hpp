// A number that a program takes from its cartridge: a tuning value, a level's setting or an
// object's property. Sources give it in the unit below, and the packer stores it as an i32.
#pragma once

#include <optional>
#include <string_view>

#include "sixty/core/base/block.hpp"
#include "sixty/core/console/field.hpp"

namespace sixty {

enum class Unit : u8 {
    count,
    frames,
    pixels,
    speed,         // Written in px a frame, stored in 1/256.
    acceleration,  // Written in px a frame squared, stored in 1/4096.
    flag,          // Written as true or false.
    choice,        // Written as a name, stored as its index in the list of choices.
    jump,          // Written as a jump's name, stored as its index in the cartridge.
    object,        // Names another object of the map, stored as its number from 1; 0 for none.
};

// Returns the factor that converts a value as written in a source to its stored integer.
constexpr int scale_of(Unit unit) {
    if (unit == Unit::speed) return 256;
    return unit == Unit::acceleration ? 4096 : 1;
}

struct Setting {
    std::string_view name;
    std::string_view meaning;
    usize offset = 0;
    usize count = 1;  // More than 1 for a list.
    Unit unit = Unit::count;
    i32 least = 0;  // In stored units, like `most` and `fallback`.
    i32 most = 0;
    Names choices;
    // This is the default value. Without one, the source must give the value.
    std::optional<i32> fallback;

    constexpr Setting or_else(i32 value) const {
        Setting optional = *this;
        optional.fallback = value;
        return optional;
    }
};

// `least` and `most` are in written units. The member is an i32, an enum of that size, or an
// array of i32.
template <class Struct, class Member>
constexpr Setting setting(Member Struct::*member, std::string_view name, Unit unit, i32 least,
                          i32 most, std::string_view meaning) {
    constexpr usize stride = sizeof(typename detail::Elements<Member>::Type);
    static_assert(stride == sizeof(i32));
    return {name,
            meaning,
            offset_of(member),
            sizeof(Member) / stride,
            unit,
            least * scale_of(unit),
            most * scale_of(unit),
            {},
            {}};
}

// Describes a boolean setting that defaults to false.
template <class Struct>
constexpr Setting flag(i32 Struct::*member, std::string_view name, std::string_view meaning) {
    return setting(member, name, Unit::flag, 0, 1, meaning).or_else(0);
}

// Describes an enum setting that defaults to its first choice.
template <class Struct, class Enum>
constexpr Setting choice(Enum Struct::*member, std::string_view name, Names choices,
                         std::string_view meaning) {
    Setting described =
        setting(member, name, Unit::choice, 0, static_cast<i32>(choices.size()) - 1, meaning);
    described.choices = choices;
    return described.or_else(0);
}

// Shifts the offsets of a struct's settings, for when it is a member of a larger struct.
template <class Struct, class Member, usize Count>
constexpr auto within(Member Struct::*member, std::array<Setting, Count> settings) {
    for (Setting& entry : settings) entry.offset += offset_of(member);
    return settings;
}

template <usize... Counts>
constexpr auto join(const std::array<Setting, Counts>&... parts) {
    std::array<Setting, (Counts + ...)> whole;
    auto next = whole.begin();
    ((next = std::copy(parts.begin(), parts.end(), next)), ...);
    return whole;
}

}  // namespace sixty
