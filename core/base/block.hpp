// Untyped bytes that the console copies and hashes, and that a game views as its own struct.
#pragma once

#include <array>
#include <cstring>
#include <new>
#include <span>
#include <type_traits>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// A Plain type is trivially copyable and has no padding, so equal values have equal bytes.
template <class T>
concept Plain = std::is_trivially_copyable_v<T> && std::has_unique_object_representations_v<T>;

namespace detail {

// A function that is not constexpr is compiled once, at the end of the file. So a bad type gives
// one error however often it is used, and that error does not set off others.
template <class T>
void require_plain() {
    static_assert(bool{Plain<T>},
                  "a struct in RAM or the cartridge can have no padding or floats. Put larger "
                  "members first, and fill any gap with a spare one");
}

}  // namespace detail

template <usize Size>
struct Block {
    alignas(4) std::array<std::byte, Size> bytes{};

    // A byte array implicitly holds an object of any plain type that fits it.
    template <class T>
    T& as() {
        static_cast<void>(&detail::require_plain<T>);
        static_assert(sizeof(T) <= Size && alignof(T) <= alignof(Block));
        return *std::launder(reinterpret_cast<T*>(bytes.data()));
    }

    template <class T>
    const T& as() const {
        static_cast<void>(&detail::require_plain<T>);
        static_assert(sizeof(T) <= Size && alignof(T) <= alignof(Block));
        return *std::launder(reinterpret_cast<const T*>(bytes.data()));
    }

    template <Plain T>
    T read(usize offset) const {
        T value;
        std::memcpy(&value, &bytes[offset], sizeof value);
        return value;
    }

    template <Plain T>
    void write(usize offset, T value) {
        std::memcpy(&bytes[offset], &value, sizeof value);
    }

    friend bool operator==(const Block&, const Block&) = default;
};

// This is `offsetof` for a member pointer. It overlays the struct with a byte array, and finds the
// byte that has the member's address.
template <class Struct, class Member>
constexpr usize offset_of(Member Struct::*member) {
    union Overlay {
        std::array<char, sizeof(Struct)> bytes;
        Struct object;
        constexpr Overlay() : bytes{} {}
    };
    const Overlay overlay;
    const void* const address = &(overlay.object.*member);
    usize offset = 0;
    while (&overlay.bytes[offset] != address) offset += alignof(Member);
    return offset;
}

}  // namespace sixty
