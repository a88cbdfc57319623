// The self-describing RAM map. Declare each member of a struct in RAM with SIXTY_FIELD, and
// `fields_of<Struct>` is the table that tells the tools its name, place and type:
//
//     struct Beetle {
//         Fixed SIXTY_FIELD(x, "In px from the left");
//         Mood SIXTY_FIELD(mood);
//     };
//
// `field` and `group` write such a table by hand, for a struct that cannot be declared that way.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sixty/core/base/block.hpp"
#include "sixty/core/base/enum_names.hpp"
#include "sixty/core/base/members.hpp"
#include "sixty/core/base/table.hpp"

// Declares a member that starts as zero. A meaning may follow its name, and then any other members
// of FieldNote, such as `.shown_as = "vx"`.
#define SIXTY_FIELD(member, ...) \
    SIXTY_MEMBER(member, , ::sixty::FieldNote{__VA_OPT__(.meaning =) __VA_ARGS__})
// The same, for a member that a new object of the struct should give another value.
#define SIXTY_FIELD_INIT(member, initial, ...) \
    SIXTY_MEMBER(member, initial, ::sixty::FieldNote{.meaning = __VA_ARGS__})
// Declares a struct whose fields are named as if they were the parent's own.
#define SIXTY_INLINE_FIELDS(member) SIXTY_FIELD(member, "", .shown_as = "")

namespace sixty {

using Names = View<std::string_view>;

struct NumberType {
    u8 bytes = 0;
    bool is_signed = false;
    u8 fraction_bits = 0;
};

struct Field {
    std::string_view name;  // If empty, the members are named as if they were the parent's own.
    std::string_view meaning;
    usize offset = 0;
    usize count = 1;  // More than 1 for an array.
    usize stride = 0;
    NumberType type;  // Set only if the field is a number.
    Names labels;     // For an enum: the name of each value.
    const Field* first_member = nullptr;
    usize member_count = 0;

    // Returns the members of a struct field. A number has none.
    constexpr View<Field> members() const { return {first_member, member_count}; }
};

struct FieldNote {
    std::string_view meaning{};
    std::optional<std::string_view> shown_as{};  // By default, the member's own name.
    std::optional<Names> labels{};               // By default, an enum's own names.
};

struct Pad;
struct System;

namespace detail {

template <class T>
struct Elements {
    using Type = T;
};

template <class T, usize Count>
struct Elements<std::array<T, Count>> {
    using Type = typename Elements<T>::Type;
};

template <class T>
constexpr NumberType number_type() {
    static_assert(!std::is_same_v<T, bool>, "not every byte is a valid bool: use u8");
    static_assert(sizeof(T) <= 4, "a struct in RAM needs a table of its own members");
    if constexpr (requires { T::fraction_bits; }) {
        return {sizeof(T), true, T::fraction_bits};
    } else if constexpr (std::is_enum_v<T>) {
        return number_type<std::underlying_type_t<T>>();
    } else {
        return {sizeof(T), std::is_signed_v<T>, 0};
    }
}

template <class Struct, class Member>
constexpr Field place(Member Struct::*member, std::string_view name, std::string_view meaning) {
    static_cast<void>(&require_plain<Struct>);
    constexpr usize stride = sizeof(typename Elements<Member>::Type);
    return {name, meaning, offset_of(member), sizeof(Member) / stride, stride, {}, {}};
}

}  // namespace detail

// Describes a member that is a number, an enum with the names of its values, or an array of either.
template <class Struct, class Member>
constexpr Field field(Member Struct::*member, std::string_view name, std::string_view meaning,
                      Names labels = {}) {
    Field described = detail::place(member, name, meaning);
    described.type = detail::number_type<typename detail::Elements<Member>::Type>();
    described.labels = labels;
    return described;
}

// Describes a member that is a struct, or an array of structs, that has a table of its own.
template <class Struct, class Member>
constexpr Field group(Member Struct::*member, std::string_view name, View<Field> members) {
    Field described = detail::place(member, name, {});
    described.first_member = members.data();
    described.member_count = members.size();
    return described;
}

namespace detail {

template <class T>
concept Number = std::is_scalar_v<T> || std::is_same_v<T, Pad> || requires {
    T::fraction_bits;
};

// A game's RAM starts with a plain `System system;`.
template <class Struct>
concept StartsWithSystem = std::is_same_v<decltype(Struct::system), System>;

template <class Struct>
constexpr auto list_fields();

}  // namespace detail

template <class Struct>
inline constexpr auto fields_of = detail::list_fields<Struct>();

namespace detail {

template <class Member>
constexpr Field describe_field(usize offset, std::string_view name, const FieldNote& note) {
    using Element = typename Elements<Member>::Type;
    constexpr usize stride = sizeof(Element);
    Field described{note.shown_as.value_or(name),
                    note.meaning,
                    offset,
                    sizeof(Member) / stride,
                    stride,
                    {},
                    {}};
    if constexpr (Number<Element>) {
        described.type = number_type<Element>();
        if constexpr (std::is_enum_v<Element>) described.labels = enum_names<Element>;
        described.labels = note.labels.value_or(described.labels);
    } else {
        described.first_member = fields_of<Element>.data();
        described.member_count = fields_of<Element>.size();
    }
    return described;
}

template <class Struct, usize... Offsets, class... First>
constexpr std::array<Field, sizeof...(First) + sizeof...(Offsets)> fields_at(
    std::index_sequence<Offsets...> /*offsets*/, First... first) {
    return {first...,
            describe_field<TypeAt<Struct, Offsets>>(Offsets, member_at<Struct, Offsets>.name,
                                                    member_at<Struct, Offsets>.note)...};
}

template <class Struct>
constexpr auto list_fields() {
    if constexpr (StartsWithSystem<Struct>) {
        using First = decltype(Struct::system);
        static_assert(offsetof(Struct, system) == 0, "`System system;` must be the first member");
        return fields_at<Struct>(member_offsets<Struct, sizeof(First)>(),
                                 describe_field<First>(0, "", {}));
    } else {
        return fields_at<Struct>(member_offsets<Struct, 0>());
    }
}

}  // namespace detail

constexpr usize size_of(View<Field> table) {
    return table.empty() ? 0 : table.back().offset + table.back().count * table.back().stride;
}

// Returns whether the table names each of a struct's `size` bytes once, in order.
constexpr bool covers(View<Field> table, usize size) {
    usize next = 0;
    for (const Field& entry : table) {
        if (entry.offset != next) return false;
        if (entry.member_count > 0 && !covers(entry.members(), entry.stride)) return false;
        next += entry.count * entry.stride;
    }
    return next == size;
}

}  // namespace sixty
