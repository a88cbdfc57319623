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

// Each row has this many zeros on either side, so that it can be read at an offset.
inline constexpr int kernel_gap = 24;

// The kernel has a row for each sub-sample position of a step. A row gives the share of the step
// that each of the following samples adds. Every row sums to exactly 1 << step_unity_bits.
struct StepKernel {
    static constexpr u32 phases = 1 << step_phase_bits;

    // Returns the index in `taps` at which a row starts.
    static constexpr u32 start_of(u32 phase) {
        return kernel_gap + phase % phases * (step_taps + kernel_gap);
    }

    alignas(64) std::array<i16, kernel_gap + phases*(step_taps + kernel_gap)> taps{};
};

const StepKernel& step_kernel();

}  // namespace sixty
