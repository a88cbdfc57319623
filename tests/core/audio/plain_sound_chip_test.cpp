// The chip skips ahead from one change of level to the next. This holds it to a plain one that
// takes every step.
#include <algorithm>
#include <random>
#include <span>

#include <gtest/gtest.h>

#include "sixty/core/audio/mixer.hpp"
#include "sixty/core/audio/sound_chip.hpp"

namespace sixty {
namespace {

std::span<const i16> row_of(u32 phase) {
    return std::span(step_kernel().taps).subspan(StepKernel::start_of(phase), step_taps);
}

class PlainSoundChip {
public:
    Samples run_frame(const Voices& voices) {
        const std::array<i64, channel_count> cycles = {
            Pulse::cycles(voices[0]), Pulse::cycles(voices[1]), Triangle::cycles(voices[2]),
            Noise::cycles(voices[3])};
        const i64 start = frames_++ * samples_per_frame * sample;
        const i64 end = start + samples_per_frame * sample;
        changes_.resize(end / sample + step_taps);
        for (usize channel = 0; channel < channel_count; ++channel) {
            if (cycles[channel] == 0) next_steps_[channel] = end;
        }
        for (i64 time = start; time < end;) {
            output(time, voices);
            const usize channel =
                std::min_element(next_steps_.begin(), next_steps_.end()) - next_steps_.begin();
            time = next_steps_[channel];
            if (time >= end) break;
            next_steps_[channel] += cycles[channel] * cycle;
            ++steps_[channel];
            if (channel != index_of(Channel::noise)) continue;
            const int tap = (voices[channel].duty & 1) != 0 ? 6 : 1;
            noise_ = noise_ >> 1 | ((noise_ ^ noise_ >> tap) & 1) << 14;
        }
        Samples samples{};
        for (usize index = 0; index < samples.size(); ++index)
            samples[index] = filter(changes_[start / sample + index]);
        return samples;
    }

private:
    static constexpr i64 sample = 1 << 20;
    static constexpr i64 cycle = (sample * sample_rate + cpu_hertz / 2) / cpu_hertz;

    void output(i64 time, const Voices& voices) {
        const auto pulse = [&](usize channel) {
            constexpr std::array shapes = {"01000000", "01100000", "01111000", "10011111"};
            const Voice voice = voices[channel];
            const bool high = shapes[voice.duty % 4][steps_[channel] % 8] == '1';
            return high && Pulse::cycles(voice) != 0 ? voice.volume % 16 : 0;
        };
        const i64 stair = (steps_[2] + 15) % 32;
        const int noise = noise_ % 2 == 0 ? voices[3].volume % 16 : 0;
        const i64 level = pulse_mixer[pulse(0)][pulse(1)] +
                          triangle_noise_mixer[stair < 16 ? 15 - stair : stair - 16][noise];
        const auto taps = row_of(static_cast<u32>(time % sample * StepKernel::phases / sample));
        for (usize tap = 0; tap < taps.size() && level != level_; ++tap)
            changes_[time / sample + tap] += (level - level_) * taps[tap];
        level_ = level;
    }

    // The gains are 65536 / (1 + pi f / rate), for 90 Hz and 440 Hz.
    i16 filter(i64 change) {
        constexpr std::array<i64, 2> gains = {65152, 63701};
        for (usize stage = 0; stage < gains.size(); ++stage) {
            const i64 last = filtered_[stage];
            filtered_[stage] = (gains[stage] * (change + 2 * last) >> 16) - last;
            change = filtered_[stage] - last;
        }
        return saturate<i16>((filtered_[1] + (1 << (step_unity_bits - 1))) >> step_unity_bits);
    }

    i64 frames_ = 0;
    std::array<i64, channel_count> next_steps_{};
    std::array<i64, channel_count> steps_{};
    u32 noise_ = 1;
    i64 level_ = 0;
    std::vector<i64> changes_;
    std::array<i64, 2> filtered_{};
};

TEST(SoundChip, AgreesWithThePlainChipOnEverySampleOfRandomRegisters) {
    std::mt19937 random(1);
    SoundChip chip;
    PlainSoundChip plain;
    Voices voices{};
    for (int frame = 0; frame < 1000; ++frame) {
        for (Voice& voice : voices) {
            if (random() % 3 != 0) continue;
            constexpr std::array<u32, 3> timer_limits = {12, 200, 65536};
            const u32 limit = timer_limits[random() % timer_limits.size()];
            voice = {static_cast<u16>(random() % limit),
                     static_cast<u8>(random() % 4 == 0 ? 0 : random()), static_cast<u8>(random())};
        }
        Samples samples{};
        chip.run_frame(voices, samples);
        ASSERT_TRUE(samples == plain.run_frame(voices)) << "frame " << frame;
    }
}

// Whatever their times, steps that go up and down in turn add at most the total of the kernel's
// rises to a sample.
TEST(SoundChip, NoBurstOfStepsOverflowsSixteenBits) {
    int rises = 0;
    int last = 0;
    for (int tap = 0; tap < step_taps; ++tap) {
        for (u32 phase = StepKernel::phases; phase-- > 0;) {
            rises += std::max(row_of(phase)[tap] - last, 0);
            last = row_of(phase)[tap];
        }
    }
    EXPECT_LE(rises + std::max(-last, 0), INT16_MAX);
}

}  // namespace
}  // namespace sixty
