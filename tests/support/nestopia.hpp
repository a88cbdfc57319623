// A real NES emulator as the judge: Debian's Nestopia, running a generated program that makes a
// list of register writes and then idles.
#pragma once

#include <vector>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty::test {

struct RegisterWrite {
    u16 address;
    u8 value;
};

struct NesProgram {
    std::vector<RegisterWrite> writes;
    std::array<PatternBank, 2> patterns{};
    Arrangement arrangement = Arrangement::side_by_side;
};

struct NesOutput {
    Picture last_picture{};
    std::vector<i16> samples;
    double sample_rate = 0;
};

NesOutput run_on_nestopia(const NesProgram& program, int frames);

}  // namespace sixty::test
