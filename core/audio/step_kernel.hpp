// Band-limiting. The chip's output is a series of instant steps, which would alias if sampled. Each
// is instead spread over a few samples, as a step that has passed a sharp filter at 20 kHz and the
// NES's own gentle low-pass at 14 kHz.
#pragma once

#include <array>

#include "sixty/core/base/integers.hpp"

namespace sixty {

inline constexpr int step_taps = 24;
inline constexpr int step_phase_bits = 8;
inline constexpr int step_unity_bits = 14;

// The kernel has a row for each sub-sample position of a step. A row gives the share of the step
// that each of the following samples adds. Every row sums to exactly 1 << step_unity_bits.
using StepKernel = std::array<std::array<i16, step_taps>, 1 << step_phase_bits>;

const StepKernel& step_kernel();

}  // namespace sixty
