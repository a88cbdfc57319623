#include "sixty/tests/support/spectrum.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

#include "sixty/core/audio/sound_chip.hpp"

namespace sixty::test {
namespace {

constexpr int size = 32768;
constexpr int line_half_width = 6;

using Signal = std::vector<std::complex<double>>;

void transform(Signal& signal) {
    for (int index = 1, reversed = 0; index < size; ++index) {
        for (int bit = size / 2; ((reversed ^= bit) & bit) == 0;) bit /= 2;
        if (index < reversed) std::swap(signal[index], signal[reversed]);
    }
    for (int half = 1; half < size; half *= 2) {
        for (int offset = 0; offset < half; ++offset) {
            const auto turn = std::polar(1.0, -std::numbers::pi * offset / half);
            for (int index = offset; index < size; index += 2 * half) {
                const auto odd = turn * signal[index + half];
                signal[index + half] = signal[index] - odd;
                signal[index] += odd;
            }
        }
    }
}

double decibels(double power) {
    return 10 * std::log10(power);
}

}  // namespace

Spectrum::Spectrum(const std::vector<i16>& samples, double rate) : bin_hertz_(rate / size) {
    Signal signal(size);
    double window_power = 0;
    for (int index = 0; index < size; ++index) {
        const double angle = 2 * std::numbers::pi * index / size;
        const double window = 0.35875 - 0.48829 * std::cos(angle) + 0.14128 * std::cos(2 * angle) -
                              0.01168 * std::cos(3 * angle);
        signal[index] = window * samples.at(samples.size() - size + index);
        window_power += window * window;
    }
    transform(signal);
    for (int bin = 0; bin < size / 2; ++bin)
        power_.push_back(4 * std::norm(signal[bin]) / (size * window_power));
}

double Spectrum::peak_hertz(double lowest, double highest) const {
    const auto peak = std::max_element(power_.begin() + std::lround(lowest / bin_hertz_),
                                       power_.begin() + std::lround(highest / bin_hertz_));
    const double below = decibels(peak[-1]);
    const double above = decibels(peak[1]);
    const double between = (above - below) / (2 * (2 * decibels(*peak) - below - above));
    return (static_cast<double>(peak - power_.begin()) + between) * bin_hertz_;
}

double Spectrum::level(double hertz) const {
    const auto centre = power_.begin() + std::lround(hertz / bin_hertz_);
    return decibels(std::accumulate(centre - line_half_width, centre + line_half_width + 1, 0.0));
}

double Spectrum::level_between_harmonics(double fundamental) const {
    double sum = 0;
    for (int bin = 0; bin < size / 2; ++bin) {
        if (std::abs(std::remainder(bin * bin_hertz_, fundamental)) > line_half_width * bin_hertz_)
            sum += power_[bin];
    }
    return decibels(sum);
}

std::vector<i16> sound_of(const Voices& voices, int frames) {
    SoundChip chip;
    std::vector<i16> all;
    for (int frame = 0; frame < frames; ++frame) {
        Samples samples;
        chip.run_frame(voices, samples);
        all.insert(all.end(), samples.begin(), samples.end());
    }
    return all;
}

}  // namespace sixty::test
