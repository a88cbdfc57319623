// Integer names and the one rounding rule: division and shifts round toward minus infinity.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace sixty {

static_assert(std::endian::native == std::endian::little,
              "RAM, states and cartridges are little-endian and are read in place");

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using usize = std::size_t;

constexpr int floor_div(int value, int positive_divisor) {
    return value / positive_divisor - (value % positive_divisor < 0 ? 1 : 0);
}

// Returns `value` modulo `period`. The result is in [0, period) even for a negative value.
constexpr int wrap(int value, int period) {
    if ((period & (period - 1)) == 0) return value & (period - 1);
    const int remainder = value % period;
    return remainder < 0 ? remainder + period : remainder;
}

constexpr int sign(int value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

constexpr int magnitude(int value) {
    return value < 0 ? -value : value;
}

// Clamps the value to the range of T.
template <class T>
constexpr T saturate(i64 value) {
    static_assert(sizeof(T) < sizeof(i64));
    constexpr i64 lowest = std::numeric_limits<T>::min();
    constexpr i64 highest = std::numeric_limits<T>::max();
    if (value < lowest) return static_cast<T>(lowest);
    return static_cast<T>(value > highest ? highest : value);
}

// Returns an enumerator's number, for indexing a table that is in the order of its enum.
template <class Enum>
constexpr usize index_of(Enum value) {
    static_assert(std::is_enum_v<Enum>);
    return static_cast<usize>(value);
}

}  // namespace sixty
