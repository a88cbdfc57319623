// The self-describing RAM map. A table beside each struct in RAM names its members, and the
// offsets and types are derived from the member pointers, so the two cannot drift apart.
#pragma once

#include <array>
#include <string_view>

#include "sixty/core/base/block.hpp"
#include "sixty/core/base/table.hpp"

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
    static_assert(Plain<Struct>, "a struct in RAM has no padding");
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
