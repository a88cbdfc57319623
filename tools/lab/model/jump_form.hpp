// One tier of a jump file, as the values that a designer can drag. docs/jumps.md has the keys.
#pragma once

#include "sixty/core/base/integers.hpp"
#include "sixty/tools/packer/gravity_curve.hpp"

namespace sixty::lab {

struct JumpNumber {
    // The key's path in the file. It is inside the tier, unless only the top level has the key.
    std::string key;
    std::string_view label;
    std::string_view meaning;
    double value = 0;
    double least = 0;
    double most = 0;
    double usual_most = 0;  // The default upper end of the slider.
    int decimals = 0;

    std::string text(double for_value) const;
};

struct JumpCurve {
    std::string key;
    GravityCurve curve;

    // These edits keep the curve valid for the packer: frames increase, and the last gravity is
    // above zero.
    void move(usize point, int frame, double gravity);
    void add(int frame, double gravity);
    void remove(usize point);
    // Returns the curve as TOML. A constant curve is written as one number.
    std::string text() const;
};

struct JumpForm {
    std::vector<JumpNumber> numbers;
    JumpCurve rise;
    JumpCurve fall;
    double from_speed = 0;
};

usize count_tiers(const TomlValue& file);
// `file` must be one that the packer accepts. A constant gravity is expanded to two points, so that
// the designer can give it a slope.
JumpForm read_jump_form(const TomlValue& file, usize tier);

}  // namespace sixty::lab
