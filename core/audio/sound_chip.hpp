// The sound chip plays two pulses, a triangle and noise through the NES's mixer and filters. There
// is no DPCM. It is plain data, so a save state holds it whole, and any bytes in it are safe to
// run.
#pragma once

#include "sixty/core/audio/oscillators.hpp"
#include "sixty/core/audio/step_kernel.hpp"

namespace sixty {

struct SoundChip {
    template <class Oscillator>
    struct Timed {
        Oscillator oscillator;
        u32 next_step = 0;  // From the start of the frame, in 2^-20 of a sample.
    };

    Timed<Pulse> pulse_1;
    Timed<Pulse> pulse_2;
    Timed<Triangle> triangle;
    Timed<Noise> noise;
    std::array<i16, 2> stage_levels{};
    // Steps near the end of a frame spill these changes into the next frame.
    std::array<u32, step_taps> overhang{};
    i32 after_90_hertz = 0;
    i32 after_440_hertz = 0;

    void run_frame(const Voices& voices, Samples& samples);
};

}  // namespace sixty
