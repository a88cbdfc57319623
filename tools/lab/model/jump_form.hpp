// One tier of a jump file, as the values that a designer can drag. docs/jumps.md has the keys.
#pragma once

#include "sixty/core/base/integers.hpp"
#include "sixty/tools/packer/gravity_curve.hpp"

namespace sixty::lab {

struct JumpNumber {
    std::string key;  // Its path in the file, where the tier gives it or else at the top.
    std::string_view label;
    std::string_view meaning;
    double value = 0;
    double least = 0;
    double most = 0;
    double usual_most = 0;  // Where its slider ends.
    int decimals = 0;

    std::string text(double for_value) const;
};

struct JumpCurve {
    std::string key;
    GravityCurve curve;

    // Each keeps the curve one that the packer takes: frames in order, and an end above zero.
    void move(usize point, int frame, double gravity);
    void add(int frame, double gravity);
    void remove(usize point);
    // A level curve is written as one number.
    std::string text() const;
};

struct JumpForm {
    std::vector<JumpNumber> numbers;
    JumpCurve rise;
    JumpCurve fall;
    double from_speed = 0;
};

usize count_tiers(const TomlValue& file);
// The file must have packed. A constant gravity is given two points, so that it can be tilted.
JumpForm read_jump_form(const TomlValue& file, usize tier);

}  // namespace sixty::lab
