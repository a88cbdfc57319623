// The arithmetic of RV32IM that C++ does not give directly. Registers are unsigned, so sums and
// products wrap. No operation traps: division by zero and the one division that overflows have
// results of their own, which the manual's table 7.1 lists.
#pragma once

#include "sixty/core/base/integers.hpp"

namespace sixty::cpu::alu {

constexpr i32 as_signed(u32 value) {
    return static_cast<i32>(value);
}

constexpr bool less_signed(u32 a, u32 b) {
    return as_signed(a) < as_signed(b);
}

// A shift uses only the low five bits of its amount.
constexpr u32 shift_left(u32 value, u32 amount) {
    return value << amount % 32;
}

constexpr u32 shift_right(u32 value, u32 amount) {
    return value >> amount % 32;
}

constexpr u32 shift_right_signed(u32 value, u32 amount) {
    return static_cast<u32>(as_signed(value) >> amount % 32);
}

// The upper half of a 64-bit product. The caller widens each factor as signed or as unsigned.
constexpr u32 multiply_high(i64 a, i64 b) {
    return static_cast<u32>(static_cast<u64>(a) * static_cast<u64>(b) >> 32);
}

// Dividing in 64 bits lets -2^31 / -1 wrap to -2^31, as the manual asks.
constexpr u32 divide_signed(u32 a, u32 b) {
    return b == 0 ? ~0U : static_cast<u32>(i64{as_signed(a)} / as_signed(b));
}

constexpr u32 remainder_signed(u32 a, u32 b) {
    return b == 0 ? a : static_cast<u32>(i64{as_signed(a)} % as_signed(b));
}

constexpr u32 divide(u32 a, u32 b) {
    return b == 0 ? ~0U : a / b;
}

constexpr u32 remainder(u32 a, u32 b) {
    return b == 0 ? a : a % b;
}

}  // namespace sixty::cpu::alu
