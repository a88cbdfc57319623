// Measuring sound from its samples.
#pragma once

#include <vector>

#include "sixty/core/audio/voice.hpp"

namespace sixty::test {

// Of the last 32,768 samples, under a window whose side lobes are 92 dB down.
class Spectrum {
public:
    explicit Spectrum(const std::vector<i16>& samples, double rate = sample_rate);

    // Of the strongest line between the two.
    double peak_hertz(double lowest, double highest) const;
    // The amplitude of a line, in dB above one step of a sample.
    double level(double hertz) const;
    // Of everything together that is not a harmonic.
    double level_between_harmonics(double fundamental) const;

private:
    double bin_hertz_;
    std::vector<double> power_;
};

// From a fresh chip that holds these registers.
std::vector<i16> sound_of(const Voices& voices, int frames = 60);

inline Voices solo(Channel channel, Voice voice) {
    Voices voices{};
    voices[index_of(channel)] = voice;
    return voices;
}

}  // namespace sixty::test
