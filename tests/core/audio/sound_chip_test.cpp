// Everything here is measured from the samples, against the NES's formulas or Nestopia.
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "sixty/tests/support/spectrum.hpp"
#include "sixty/tools/reference/nestopia.hpp"

namespace sixty::test {
namespace {

constexpr double clock = 1789773;
constexpr double pi = std::numbers::pi;

double hertz_of(Channel channel, int timer) {
    return clock / ((channel == Channel::triangle ? 32 : 16) * (timer + 1));
}

double cents_between(double left, double right) {
    return std::abs(1200 * std::log2(left / right));
}

// The three first-order filters, in dB.
double filter_gain(double hertz) {
    const auto loss = [](double ratio) { return 10 * std::log10(1 + ratio * ratio); };
    return -loss(90 / hertz) - loss(440 / hertz) - loss(hertz / 14000);
}

TEST(SoundChip, PitchIsWithinAThirdOfACentAcrossTheRange) {
    double worst = 0;
    for (const Channel channel : {Channel::pulse_1, Channel::pulse_2, Channel::triangle}) {
        for (const int timer : {8, 9, 21, 50, 126, 253, 500, 1023, 1600, 2047}) {
            const double expected = hertz_of(channel, timer);
            const Spectrum spectrum(sound_of(solo(channel, {static_cast<u16>(timer), 15, 2})));
            worst = std::max(
                worst,
                cents_between(spectrum.peak_hertz(expected * 0.6, expected * 1.5), expected));
        }
    }
    RecordProperty("worst_cents", std::to_string(worst));
    EXPECT_LT(worst, 0.33);
}

TEST(SoundChip, APulseUnderTimerEightIsSilentAndSoIsAFreshChip) {
    EXPECT_EQ(sound_of(solo(Channel::pulse_1, {7, 15, 2}), 2), std::vector<i16>(1600));
}

TEST(SoundChip, EachDutyHasTheHarmonicsOfItsShapeThroughTheMixerAndFilters) {
    const double height = 49152 * 95.88 / (8128.0 / 15 + 100);
    const double hertz = hertz_of(Channel::pulse_1, 253);
    for (u8 duty = 0; duty < 4; ++duty) {
        const double share = std::array{0.125, 0.25, 0.5, 0.75}[duty];
        const Spectrum spectrum(sound_of(solo(Channel::pulse_1, {253, 15, duty})));
        for (int harmonic = 1; harmonic <= 33; ++harmonic) {
            const double amplitude =
                2 * height * std::abs(std::sin(pi * harmonic * share)) / (pi * harmonic);
            if (amplitude < 1) {
                EXPECT_LT(spectrum.level(hertz * harmonic), spectrum.level(hertz) - 60);
            } else {
                EXPECT_NEAR(spectrum.level(hertz * harmonic),
                            20 * std::log10(amplitude) + filter_gain(hertz * harmonic), 0.2)
                    << "duty " << share << ", harmonic " << harmonic;
            }
        }
    }
}

// 25% and 75% have the same harmonics. They differ in how long after a rise the fall comes.
TEST(SoundChip, EachDutyIsHighForItsShareOfTheCycle) {
    for (u8 duty = 0; duty < 4; ++duty) {
        const std::vector<i16> samples = sound_of(solo(Channel::pulse_1, {2047, 15, duty}), 10);
        const auto rise = std::adjacent_find(samples.begin() + 2000, samples.end(),
                                             [](int a, int b) { return b - a > 2000; });
        const auto fall =
            std::adjacent_find(rise, samples.end(), [](int a, int b) { return a - b > 2000; });
        const double cycle = 48000 / hertz_of(Channel::pulse_1, 2047);
        EXPECT_NEAR(static_cast<double>(fall - rise),
                    (std::array{0.125, 0.25, 0.5, 0.75}[duty] * cycle), 2);
    }
}

TEST(SoundChip, TwoPulsesTogetherAreQuieterThanTheirSum) {
    const Voice voice{253, 15, 2};
    const double gain =
        Spectrum(sound_of({voice, voice})).level(440) - Spectrum(sound_of({voice})).level(440);
    EXPECT_NEAR(gain, 20 * std::log10((8128.0 / 15 + 100) / (8128.0 / 30 + 100)), 0.02);
}

TEST(SoundChip, NoiseFollowsItsShiftRegisterInBothModes) {
    for (u8 mode = 0; mode < 2; ++mode) {
        // The slowest period leaves each edge alone long enough to be read.
        const std::vector<i16> samples = sound_of(solo(Channel::noise, {15, 15, mode}), 120);
        unsigned bits = 1;
        int level = 0;
        for (int shift = 0; shift < 800; ++shift) {
            bits = bits >> 1 | ((bits ^ bits >> (mode == 0 ? 1 : 6)) & 1) << 14;
            const auto start = static_cast<usize>(shift * 4068 * 48000.0 / clock);
            const int change = samples[start + 14] - samples[start + 7];
            if (std::abs(change) > 3000) level = change > 0 ? 1 : 0;
            ASSERT_EQ(level, 1 - static_cast<int>(bits & 1))
                << "mode " << int{mode} << ", shift " << shift;
        }
    }
}

TEST(SoundChip, ShortNoiseRepeatsEvery93ShiftsAtEachPeriod) {
    const std::array periods = {4,   8,   16,  32,  64,  96,   128,  160,
                                202, 254, 380, 508, 762, 1016, 2034, 4068};
    for (u16 number = 0; number < 16; ++number) {
        const double base = clock / periods[number] / 93;
        const double found =
            Spectrum(sound_of(solo(Channel::noise, {number, 15, 1}))).peak_hertz(1000, 12000);
        EXPECT_LT(std::abs(std::remainder(found, base)), 0.2) << number;
    }
}

TEST(SoundChip, AliasingIsAtLeast50DecibelsUnderA3KilohertzPulse) {
    const double hertz = hertz_of(Channel::pulse_1, 36);
    double least = 1000;
    for (u8 duty = 0; duty < 4; ++duty) {
        const Spectrum spectrum(sound_of(solo(Channel::pulse_1, {36, 15, duty})));
        least = std::min(least, spectrum.level(hertz) - spectrum.level_between_harmonics(hertz));
    }
    RecordProperty("least_decibels", std::to_string(least));
    EXPECT_GT(least, 53.5);
}

Spectrum on_nestopia(Channel channel, Voice voice) {
    const auto base = static_cast<u16>(0x4000 + 4 * index_of(channel));
    const auto write = [&](int offset, int value) {
        return reference::RegisterWrite{static_cast<u16>(base + offset), static_cast<u8>(value)};
    };
    const bool noise = channel == Channel::noise;
    // These bits hold the length counter, fix the volume, and keep the sweep from muting low notes.
    const reference::NesOutput output = reference::run_on_nestopia(
        {{{0x4015, 0x0F},
          write(0, channel == Channel::triangle ? 0xFF : voice.duty << 6 | 0x30 | voice.volume),
          write(1, 0x08),
          write(2, noise ? voice.duty << 7 | voice.timer : voice.timer),
          write(3, voice.timer >> 8)}},
        80);
    return Spectrum(output.samples, output.sample_rate);
}

// Nestopia leaves out the NES's filters, so their effect on each line is taken off ours.
TEST(SoundChip, AgreesWithNestopiaInPitchAndRelativeLoudness) {
    std::optional<double> reference;
    double worst_cents = 0;
    double worst_decibels = 0;
    for (const auto& [channel, voice] :
         std::vector<std::pair<Channel, Voice>>{{Channel::pulse_1, {253, 15, 2}},
                                                {Channel::pulse_1, {253, 8, 2}},
                                                {Channel::pulse_1, {253, 2, 2}},
                                                {Channel::pulse_1, {100, 15, 0}},
                                                {Channel::pulse_2, {600, 12, 1}},
                                                {Channel::pulse_2, {1500, 15, 3}},
                                                {Channel::triangle, {126, 15, 0}},
                                                {Channel::triangle, {500, 15, 0}}}) {
        const double near = hertz_of(channel, voice.timer);
        const Spectrum ours(sound_of(solo(channel, voice)));
        const Spectrum theirs = on_nestopia(channel, voice);
        const double our_hertz = ours.peak_hertz(near * 0.8, near * 1.2);
        const double their_hertz = theirs.peak_hertz(near * 0.8, near * 1.2);
        const double difference =
            ours.level(our_hertz) - filter_gain(our_hertz) - theirs.level(their_hertz);
        if (!reference) reference = difference;
        EXPECT_LT(cents_between(our_hertz, their_hertz), 0.15) << voice.timer;
        EXPECT_NEAR(difference, *reference, 0.45)
            << index_of(channel) << " " << voice.timer << " " << int{voice.volume};
        worst_cents = std::max(worst_cents, cents_between(our_hertz, their_hertz));
        worst_decibels = std::max(worst_decibels, std::abs(difference - *reference));
    }
    for (const Voice voice : {Voice{6, 15, 0}, Voice{8, 5, 0}}) {
        const Spectrum ours(sound_of(solo(Channel::noise, voice)));
        const Spectrum theirs = on_nestopia(Channel::noise, voice);
        double our_power = 0;
        double their_power = 0;
        for (int hertz = 200; hertz < 4000; hertz += 15) {
            our_power += std::pow(10, (ours.level(hertz) - filter_gain(hertz)) / 10);
            their_power += std::pow(10, theirs.level(hertz) / 10);
        }
        const double difference = 10 * std::log10(our_power / their_power);
        EXPECT_NEAR(difference, *reference, 0.45) << "noise " << voice.timer;
        worst_decibels = std::max(worst_decibels, std::abs(difference - *reference));
    }
    RecordProperty("worst_cents", std::to_string(worst_cents));
    RecordProperty("worst_decibels", std::to_string(worst_decibels));
}

}  // namespace
}  // namespace sixty::test
