// Fixed-point numbers. Whatever loses bits rounds toward minus infinity, so a position means the
// same pixel on either side of the origin. Overflow wraps, so no value in RAM is unsafe.
#pragma once

#include <compare>

#include "sixty/core/base/integers.hpp"

namespace sixty {

template <class Raw, int FractionBits>
class FixedPoint {
public:
    static constexpr int fraction_bits = FractionBits;

    constexpr FixedPoint() = default;

    static constexpr FixedPoint from_raw(i64 raw) {
        FixedPoint number;
        number.raw_ = static_cast<Raw>(raw);
        return number;
    }
    static constexpr FixedPoint from_whole(int whole) {
        return from_raw(i64{whole} << FractionBits);
    }

    constexpr int raw() const { return raw_; }
    constexpr int whole() const { return raw_ >> FractionBits; }

    constexpr FixedPoint operator-() const { return from_raw(-i64{raw_}); }
    constexpr FixedPoint& operator+=(FixedPoint other) { return *this = *this + other; }
    constexpr FixedPoint& operator-=(FixedPoint other) { return *this = *this - other; }

    friend constexpr FixedPoint operator+(FixedPoint left, FixedPoint right) {
        return from_raw(i64{left.raw_} + right.raw_);
    }
    friend constexpr FixedPoint operator-(FixedPoint left, FixedPoint right) {
        return from_raw(i64{left.raw_} - right.raw_);
    }
    friend constexpr FixedPoint operator*(FixedPoint left, FixedPoint right) {
        return from_raw(i64{left.raw_} * right.raw_ >> FractionBits);
    }
    friend constexpr FixedPoint operator*(FixedPoint left, int right) {
        return from_raw(i64{left.raw_} * right);
    }
    friend constexpr std::strong_ordering operator<=>(FixedPoint, FixedPoint) = default;

private:
    Raw raw_ = 0;
};

// A position or a distance, in 1/256 px.
using Fixed = FixedPoint<i32, 8>;
// A speed, in 1/256 px a frame.
using Speed = FixedPoint<i16, 8>;
// A speed, in 1/4096 px a frame. Gentle acceleration needs finer steps than position does.
using FineSpeed = FixedPoint<i16, 12>;

constexpr Fixed pixels(int whole) {
    return Fixed::from_whole(whole);
}

constexpr Fixed subpixels(int raw) {
    return Fixed::from_raw(raw);
}

}  // namespace sixty
