// A number that a program takes from its cartridge: a tuning value, a level's setting or an
// object's property. Sources give it in the unit below, and the packer stores it as an i32.
// Declare each member with one of the macros below, and `settings_of<Struct>` is their table:
//
//     struct Tuning {
//         i32 SIXTY_SETTING(walk_speed, Unit::speed, 0, 4, "Without B", .fallback = 256);
//     };
//
// `setting`, `flag`, `choice`, `within` and `join` write such a table by hand.
#pragma once

#include <optional>
#include <string_view>

#include "sixty/core/base/block.hpp"
#include "sixty/core/base/field.hpp"

// An i32 or an array of them, with its unit, its least and greatest values in written units, and
// its meaning. Any other members of SettingNote may follow.
#define SIXTY_SETTING(member, written_unit, lowest, highest, ...) \
    SIXTY_MEMBER(                                                 \
        member, ,                                                 \
        ::sixty::SettingNote{                                     \
            .unit = (written_unit), .least = (lowest), .most = (highest), .meaning = __VA_ARGS__})
// An i32 that is written as true or false. The default is false.
#define SIXTY_FLAG(member, meaning) \
    SIXTY_SETTING(member, ::sixty::Unit::flag, 0, 1, meaning, .fallback = 0)
// An enum of i32 that is written as a name. The default is the first.
#define SIXTY_CHOICE(member, meaning) \
    SIXTY_SETTING(member, ::sixty::Unit::choice, 0, 0, meaning, .fallback = 0)
// A TextId that is written as a string. The default is an empty one.
#define SIXTY_TEXT(member, meaning) \
    SIXTY_SETTING(member, ::sixty::Unit::text, 0, ::sixty::max_texts - 1, meaning, .fallback = 0)
// A struct of more settings, which are written beside the parent's own.
#define SIXTY_SETTINGS(member) SIXTY_MEMBER(member, , ::sixty::SettingNote{})

namespace sixty {

// The number of a string in the cartridge. The words themselves are part of the art, so rules can
// choose a text but only `draw` can read it.
enum class TextId : i32 {};

// A cartridge can hold this many texts, and this many polylines and polygons.
inline constexpr i32 max_texts = 65535;
inline constexpr i32 max_lines = 65535;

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
    text,          // Written as a string, stored as its TextId.
    line,          // Not written. It is the object's own polyline or polygon, stored as its LineId.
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
    const auto add = [&next](View<Setting> part) {
        for (const Setting& entry : part) *next++ = entry;
    };
    (add(parts), ...);
    return whole;
}

struct SettingNote {
    Unit unit = Unit::count;
    i32 least = 0;
    i32 most = 0;
    std::string_view meaning{};
    std::string_view key{};         // Its name in the source, if that is not the member's own.
    std::optional<i32> fallback{};  // In stored units.
};

namespace detail {

template <class Struct>
constexpr auto list_settings();

template <class Member>
constexpr auto describe_setting(usize offset, std::string_view name, const SettingNote& note) {
    using Element = typename Elements<Member>::Type;
    if constexpr (std::is_class_v<Element>) {
        auto nested = list_settings<Member>();
        for (Setting& entry : nested) entry.offset += offset;
        return nested;
    } else {
        static_assert(sizeof(Element) == sizeof(i32), "a setting is an i32, or an enum of i32");
        constexpr usize bytes = sizeof(Member);
        constexpr usize count = bytes / sizeof(i32);
        Setting described{note.key.empty() ? name : note.key,
                          note.meaning,
                          offset,
                          count,
                          note.unit,
                          note.least * scale_of(note.unit),
                          note.most * scale_of(note.unit),
                          {},
                          note.fallback};
        // An enum with no names, such as TextId, is only a number.
        if constexpr (std::is_enum_v<Element>) {
            described.choices = enum_names<Element>;
            if (!described.choices.empty())
                described.most = static_cast<i32>(described.choices.size()) - 1;
        }
        return std::array{described};
    }
}

template <class Struct, usize... Offsets>
constexpr auto settings_at(std::index_sequence<Offsets...> /*offsets*/) {
    return join(std::array<Setting, 0>{},
                describe_setting<TypeAt<Struct, Offsets>>(Offsets, member_at<Struct, Offsets>.name,
                                                          member_at<Struct, Offsets>.note)...);
}

template <class Struct>
constexpr auto list_settings() {
    return settings_at<Struct>(member_offsets<Struct, 0>());
}

}  // namespace detail

template <class Struct>
inline constexpr auto settings_of = detail::list_settings<Struct>();

}  // namespace sixty
