#include "sixty/core/audio/step_kernel.hpp"

#include "sixty/core/audio/voice.hpp"

namespace sixty {
namespace {

// The table is worked out in integers, with 28 bits of fraction, to be the same on every host.
constexpr i64 fixed_one = i64{1} << 28;
constexpr i64 pi = 843'314'857;

constexpr int phases = StepKernel::phases;  // Signed, for the sums below.
constexpr int cutoff_hertz = 20000;
constexpr int low_pass_hertz = 14000;
// The sinc covers 10 samples on each side. The remaining taps hold the low-pass filter's tail.
constexpr int half_width = 10 * phases;

i64 sine(i64 angle) {
    const i64 x = (angle + pi) % (2 * pi) - pi;
    i64 sum = 0;
    for (i64 term = x, power = 1; term != 0; power += 2) {
        sum += term;
        term = -(term * x / fixed_one) * x / fixed_one / ((power + 1) * (power + 2));
    }
    return sum;
}

// A Kaiser window with beta = 5.5, which attenuates the stopband by about 59 dB. It is not
// normalised.
i64 window(i64 distance) {
    constexpr i64 width_squared = i64{half_width} * half_width;
    const i64 argument =
        fixed_one * 121 / 16 * (width_squared - distance * distance) / width_squared;
    i64 sum = 0;
    for (i64 term = fixed_one / 64, index = 1; term != 0; ++index) {
        sum += term;
        term = term * argument / fixed_one / (index * index);
    }
    return sum;
}

i64 windowed_sinc(int distance) {
    if (distance > half_width) return 0;
    const i64 angle = 2 * pi * cutoff_hertz * distance / (i64{sample_rate} * phases);
    return (distance == 0 ? fixed_one : sine(angle) * fixed_one / angle) * window(distance) /
           fixed_one;
}

StepKernel make_kernel() {
    constexpr int length = (step_taps - 1) * phases;
    constexpr i64 low_pass_rate = 2 * pi * low_pass_hertz / (i64{sample_rate} * phases);
    std::array<i32, length + 1> step{};
    i64 filtered = 0;
    for (int time = 0; time < length; ++time) {
        filtered +=
            (windowed_sinc(magnitude(time - half_width)) - filtered) * low_pass_rate / fixed_one;
        step[time + 1] = step[time] + static_cast<i32>(filtered / phases);
    }

    const auto level_at = [&](int time) {
        if (time <= 0) return i64{0};
        return (i64{step[time < length ? time : length]} << step_unity_bits) / step.back();
    };
    StepKernel kernel{};
    for (int phase = 0; phase < phases; ++phase) {
        for (int tap = 0; tap < step_taps; ++tap) {
            const int start = tap * phases - phase;
            kernel.taps[StepKernel::start_of(phase) + tap] =
                static_cast<i16>(level_at(start + phases) - level_at(start));
        }
    }
    return kernel;
}

}  // namespace

const StepKernel& step_kernel() {
    static const StepKernel kernel = make_kernel();
    return kernel;
}

}  // namespace sixty
