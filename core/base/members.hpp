// Lets a struct describe each member where it declares it. SIXTY_MEMBER declares the member, and
// beside it a function that can be called only with that member's offset. Walking from offset 0
// then finds every member in order, with no list of them. SIXTY_FIELD and SIXTY_SETTING are built
// on it.
#pragma once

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

template <class Member, class Note>
struct Declared {
    using Type = Member;

    std::string_view name;
    Note note;
};

template <class Struct, class Member, class Note>
constexpr Declared<Member, Note> declared(Member Struct::* /*member*/, std::string_view name,
                                          Note note) {
    if (name.back() == '_') name.remove_suffix(1);
    return {name, note};
}

template <class Struct, usize Offset>
concept DeclaredAt = requires {
    Struct::sixty_member(At<Struct, Offset>{});
};

template <class Struct, usize Offset>
inline constexpr auto member_at = Struct::sixty_member(At<Struct, Offset>{});

template <class Struct, usize Offset>
using TypeAt = typename decltype(member_at<Struct, Offset>)::Type;

// Like `require_plain`, this is compiled last, so that its failure causes no further errors.
template <class Struct, usize AtByte>
void report_undeclared_byte() {
    static_assert(sizeof(Struct) == 0,
                  "this byte is padding, or a member without SIXTY_FIELD or SIXTY_SETTING. Put "
                  "larger members first, and fill any gap with a spare one");
}

// Returns an index_sequence of the members' offsets.
template <class Struct, usize Offset, usize... Found>
constexpr auto member_offsets() {
    if constexpr (DeclaredAt<Struct, Offset>) {
        return member_offsets<Struct, Offset + sizeof(TypeAt<Struct, Offset>), Found..., Offset>();
    } else {
        if constexpr (Offset != sizeof(Struct))
            static_cast<void>(&report_undeclared_byte<Struct, Offset>);
        return std::index_sequence<Found...>();
    }
}

}  // namespace sixty::detail
