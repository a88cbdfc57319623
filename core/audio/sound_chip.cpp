#include "sixty/core/audio/sound_chip.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "sixty/core/audio/mixer.hpp"
#include "sixty/core/base/table.hpp"

namespace sixty {
namespace {

constexpr int time_bits = 20;
constexpr u32 frame_time = u32{samples_per_frame} << time_bits;
// This is the length of a CPU cycle. Rounding it detunes every pitch by 0.01 cent.
constexpr u32 cycle_time = ((i64{sample_rate} << time_bits) + cpu_hertz / 2) / cpu_hertz;

// A Burst reaches this many samples. They start at a multiple of 8, so that its vectors lie exactly
// over those of the burst before, and need not wait for them to be stored.
constexpr usize burst_width = step_taps + kernel_gap;

// Each entry is the change in output from one sample to the next. The type is unsigned so that no
// loaded state can cause signed overflow.
using Changes = std::array<u32, samples_per_frame + burst_width>;

// A Burst adds up steps that are close in time, equal in size, and go up and down in turn. Noise
// makes hundreds of those in a frame, and a burst needs only one multiplication for them all.
class Burst {
public:
    Burst(const StepKernel& kernel, u32 first_time)
        : kernel_(&kernel), start_(first_time >> time_bits & ~7U) {}

    // Each step must come before this time.
    u32 end() const { return (start_ + kernel_gap) << time_bits; }

    // The sums fit 16 bits, since a rise and a fall in turn mostly cancel.
    void add(u32 time) {
        const i16* const taps =
            &kernel_->taps[StepKernel::start_of(time >> (time_bits - step_phase_bits)) + start_ -
                           (time >> time_bits)];
#pragma GCC unroll 3
        for (usize part = 0; part < sums_.size(); ++part) {
            Sums shares;
            std::memcpy(&shares, taps + part * sums_in_a_part, sizeof shares);
            sums_[part] = shares - sums_[part];
        }
    }

    void spread(int last_change, Changes& changes) const {
#pragma GCC unroll 3
        for (usize part = 0; part < sums_.size(); ++part) {
            const auto sums = std::bit_cast<std::array<i16, sums_in_a_part>>(sums_[part]);
            u32* const target = &changes[start_ + part * sums_in_a_part];
#pragma GCC unroll 1
            for (usize index = 0; index < sums.size(); ++index)
                target[index] += static_cast<u32>(sums[index] * static_cast<i16>(last_change));
        }
    }

private:
    static constexpr usize sums_in_a_part = 16;
    using Sums = u16 __attribute__((vector_size(sums_in_a_part * sizeof(u16))));

    const StepKernel* kernel_;
    u32 start_;
    std::array<Sums, burst_width / sums_in_a_part> sums_{};
};

// The next two classes go through the moments in a frame at which a channel's level may change.
// `time` is the next of them, or at least `frame_time` if there are no more, and `pass` moves on.
// Once there are no more, the channel is as it should be at the end of the frame.

// Edges is for a pulse or noise. It skips the steps that leave the level as it was.
template <class Oscillator>
class Edges {
public:
    Edges(SoundChip::Timed<Oscillator>& channel, Voice voice)
        : channel_(&channel), voice_(voice), period_(Oscillator::cycles(voice) * cycle_time) {
        if (period_ == 0) {
            channel.next_step = frame_time;
            return;
        }
        volume_ = voice.volume & max_volume;
        if ((channel.oscillator.run(voice, 0) & 1) != 0) level_ = volume_;
        if (channel.next_step < frame_time)
            steps_left_ = static_cast<int>((frame_time - 1 - channel.next_step) / period_ + 1);
        find_edge();
    }

    u32 time() const { return time_; }
    int level() const { return level_; }
    int other_level() const { return level_ ^ volume_; }
    void pass() {
        level_ ^= volume_;
        find_edge();
    }

private:
    void find_edge() {
        while (edges_ == 0) [[unlikely]] {
                if (steps_left_ == 0) {
                    time_ = frame_time;
                    return;
                }
                const int steps = std::min(steps_left_, most_steps_at_once);
                const u64 high = channel_->oscillator.run(voice_, steps);
                edges_ = (high ^ high >> 1) & ((u64{1} << steps) - 1);
                first_step_ = channel_->next_step;
                channel_->next_step += steps * period_;
                steps_left_ -= steps;
            }
        time_ = first_step_ + std::countr_zero(edges_) * period_;
        edges_ &= edges_ - 1;
    }

    SoundChip::Timed<Oscillator>* channel_;
    Voice voice_;
    u32 period_;
    int volume_ = 0;
    int level_ = 0;
    int steps_left_ = 0;
    u32 time_ = frame_time;
    // Bit n is set if the level changes n steps after the one at `first_step_`.
    u64 edges_ = 0;
    u32 first_step_ = 0;
};

// TriangleEdges is for the triangle, whose level changes on nearly every step.
class TriangleEdges {
public:
    TriangleEdges(SoundChip::Timed<Triangle>& channel, Voice voice)
        : channel_(&channel), period_(Triangle::cycles(voice) * cycle_time) {
        if (period_ == 0) channel.next_step = frame_time;
    }

    u32 time() const { return channel_->next_step; }
    int level() const { return channel_->oscillator.level(); }
    void pass() {
        channel_->oscillator.step();
        channel_->next_step += period_;
    }

private:
    SoundChip::Timed<Triangle>* channel_;
    u32 period_;
};

// Runs one mixer stage for a frame, and returns its last output. That depends on both channels, so
// their changes are taken in time order.
template <class First, class Second>
i16 run_stage(First first, Second second, const MixerTable& mixer, int output, Changes& changes) {
    const StepKernel& kernel = step_kernel();
    for (u32 time = 0; time < frame_time;) {
        const auto& outputs = mixer[first.level()];
        Burst step(kernel, time);
        step.add(time);
        step.spread(outputs[second.level()] - output, changes);
        // Until the first channel changes, the output goes up and down by the same amount.
        time = std::min(first.time(), frame_time);
        while (second.time() < time) {
            Burst burst(kernel, second.time());
            for (const u32 end = std::min(time, burst.end()); second.time() < end; second.pass())
                burst.add(second.time());
            burst.spread(outputs[second.level()] - outputs[second.other_level()], changes);
        }
        output = outputs[second.level()];
        if (time < frame_time) first.pass();
    }
    return static_cast<i16>(output);
}

// A first-order high-pass by the bilinear transform, fed with the change in its input.
template <int Hertz>
i64 high_pass(i64 output, i64 change) {
    constexpr i64 one = 1 << 16;
    // The pre-warp factor is tan(pi f / rate). At these low frequencies, tan(x) is close to x.
    constexpr i64 warp = one * 355 * Hertz / (i64{113} * sample_rate);
    constexpr i64 gain = one * one / (one + warp);
    return (gain * change + (2 * gain - one) * output) >> 16;
}

void run_channels(SoundChip& chip, const Voices& voices, Changes& changes) {
    auto& [pulses, triangle_and_noise] = chip.stage_levels;
    pulses = run_stage(Edges(chip.pulse_1, voices[0]), Edges(chip.pulse_2, voices[1]), pulse_mixer,
                       pulses, changes);
    triangle_and_noise =
        run_stage(TriangleEdges(chip.triangle, voices[2]), Edges(chip.noise, voices[3]),
                  triangle_noise_mixer, triangle_and_noise, changes);
    chip.pulse_1.next_step -= frame_time;
    chip.pulse_2.next_step -= frame_time;
    chip.triangle.next_step -= frame_time;
    chip.noise.next_step -= frame_time;
}

// Each sample waits for a multiplication, an addition and a shift of the one before. Nothing else
// may slow that chain, so rounding has a loop of its own, which can be vectorised.
void run_filters(SoundChip& chip, Changes& changes, Samples& samples) {
    i64 first = chip.after_90_hertz;
    i64 second = chip.after_440_hertz;
    for (usize index = 0; index < samples.size(); ++index) {
        const i64 next = high_pass<90>(first, static_cast<i32>(changes[index]));
        second = high_pass<440>(second, next - first);
        first = next;
        changes[index] = static_cast<u32>(second);
    }
    for (usize index = 0; index < samples.size(); ++index) {
        const auto rounded = static_cast<i32>(changes[index] + (1 << (step_unity_bits - 1)));
        samples[index] =
            static_cast<i16>(std::clamp(rounded >> step_unity_bits, INT16_MIN, INT16_MAX));
    }
    chip.after_90_hertz = saturate<i32>(first);
    chip.after_440_hertz = saturate<i32>(second);
}

void run_chip(SoundChip& chip, const Voices& voices, Samples& samples) {
    alignas(32) Changes changes{};
    std::copy(chip.overhang.begin(), chip.overhang.end(), changes.begin());
    run_channels(chip, voices, changes);
    std::copy_n(changes.begin() + samples_per_frame, step_taps, chip.overhang.begin());
    run_filters(chip, changes, samples);
}

#ifdef __x86_64__
// This is the same code, which the compiler may now give wider vectors.
[[gnu::target("avx2"), gnu::flatten]] void run_chip_with_avx2(SoundChip& chip, const Voices& voices,
                                                              Samples& samples) {
    run_chip(chip, voices, samples);
}
#endif

}  // namespace

void SoundChip::run_frame(const Voices& voices, Samples& samples) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return run_chip_with_avx2(*this, voices, samples);
#endif
    run_chip(*this, voices, samples);
}

}  // namespace sixty
