// The NES's two non-linear output stages: one for the pulses, one for the triangle and noise.
#pragma once

#include <array>

#include "sixty/core/base/integers.hpp"

namespace sixty {

// This is the sample value for an output of 1.0 in the formulas below. Without DPCM they reach only
// 0.64, which at this scale just fits a 16-bit sample.
inline constexpr i64 mixer_unity = 49152;

// A table gives a stage's output, indexed by the levels of its two channels.
using MixerTable = std::array<std::array<i16, 16>, 16>;

template <class Formula>
constexpr MixerTable tabulate(Formula formula) {
    MixerTable table{};
    for (int first = 0; first < 16; ++first) {
        for (int second = 0; second < 16; ++second)
            table[first][second] = static_cast<i16>(formula(first, second));
    }
    return table;
}

// 95.88 / (8128 / (pulse1 + pulse2) + 100), cleared of fractions.
inline constexpr MixerTable pulse_mixer = tabulate([](i64 first, i64 second) {
    const i64 sum = first + second;
    return mixer_unity * 9588 * sum / (100 * (8128 + 100 * sum));
});

// 159.79 / (1 / (triangle / 8227 + noise / 12241) + 100), cleared of fractions.
inline constexpr MixerTable triangle_noise_mixer = tabulate([](i64 triangle, i64 noise) {
    const i64 sum = triangle * 12241 + noise * 8227;
    return mixer_unity * 15979 * sum / (100 * (i64{8227} * 12241 + 100 * sum));
});

}  // namespace sixty
