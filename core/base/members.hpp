// Lets a struct describe each member where it declares it. SIXTY_MEMBER declares the member, and
// beside it a function that can be called only with that member's offset. Walking from offset 0
// then finds every member in order, with no list of them. SIXTY_FIELD and SIXTY_SETTING are built
// on it.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "sixty/core/base/integers.hpp"

// The arguments after `initial` make the member's note, which may be of any type.
#define SIXTY_MEMBER(member, initial, ...)                                                     \
    member{initial};                                                                           \
    template <class SixtyStruct, ::sixty::usize SixtyOffset>                                   \
    requires(SixtyOffset == offsetof(SixtyStruct, member)) static constexpr auto sixty_member( \
        ::sixty::detail::At<SixtyStruct, SixtyOffset> /*place*/) {                             \
        return ::sixty::detail::declared(&SixtyStruct::member, #member, __VA_ARGS__);          \
    }                                                                                          \
    static_assert(true)

namespace sixty::detail {

template <class Struct, usize Offset>
struct At {};

template <class Struct, class Member, class Note>
struct Declared {
    using Type = Member;

    Member Struct::*pointer;
    std::string_view name;
    Note note;
};

template <class Struct, class Member, class Note>
constexpr Declared<Struct, Member, Note> declared(Member Struct::*member, std::string_view name,
                                                  Note note) {
    if (name.back() == '_') name.remove_suffix(1);
    return {member, name, note};
}

template <class Struct, usize Offset>
concept DeclaredAt = requires {
    Struct::sixty_member(At<Struct, Offset>{});
};

template <class Struct, usize Offset>
inline constexpr auto member_at = Struct::sixty_member(At<Struct, Offset>{});

template <class Struct, usize Offset>
using TypeAt = typename decltype(member_at<Struct, Offset>)::Type;

// Returns the first offset, at one of these distances past `From`, that has a member.
template <class Struct, usize From, usize... Distances>
constexpr usize next_offset(std::index_sequence<Distances...> /*distances*/) {
    constexpr std::array<bool, sizeof...(Distances) + 1> is_declared = {
        DeclaredAt<Struct, From + Distances>..., true};
    usize distance = 0;
    while (!is_declared[distance]) ++distance;
    return From + distance;
}

template <class Struct, usize Offset>
constexpr auto member_pointer() {
    if constexpr (DeclaredAt<Struct, Offset>) {
        return member_at<Struct, Offset>.pointer;
    } else {
        return nullptr;
    }
}

// A compiler prints these arguments with a failed assertion, which names the members around a gap.
// A null pointer stands for the start or the end of the declared members.
template <auto Before, auto After>
inline constexpr bool no_gap_between = false;

// Like `require_plain`, this is compiled last, so that its failure causes no further errors.
template <class Struct, usize AtByte, auto Before, auto After>
void report_undeclared_byte() {
    static_assert(no_gap_between<Before, After>,
                  "this byte is padding, or a member without SIXTY_FIELD or SIXTY_SETTING. Put "
                  "larger members first, and fill any gap with a spare one");
}

// Returns an index_sequence of the members' offsets.
template <class Struct, usize Offset, usize... Found>
constexpr auto member_offsets() {
    if constexpr (DeclaredAt<Struct, Offset>) {
        return member_offsets<Struct, Offset + sizeof(TypeAt<Struct, Offset>), Found..., Offset>();
    } else {
        if constexpr (Offset != sizeof(Struct)) {
            constexpr usize previous =
                std::array<usize, sizeof...(Found) + 1>{Offset, Found...}.back();
            constexpr auto rest = std::make_index_sequence<sizeof(Struct) - Offset>();
            static_cast<void>(&report_undeclared_byte<
                              Struct, Offset, member_pointer<Struct, previous>(),
                              member_pointer<Struct, next_offset<Struct, Offset>(rest)>()>);
        }
        return std::index_sequence<Found...>();
    }
}

}  // namespace sixty::detail
