#include "sixty/core/audio/sound_chip.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sixty/core/audio/mixer.hpp"

namespace sixty {
namespace {

constexpr int time_bits = 20;
constexpr u32 frame_time = u32{samples_per_frame} << time_bits;
// This is the length of a CPU cycle. Rounding it detunes every pitch by 0.01 cent.
constexpr u32 cycle_time = ((i64{sample_rate} << time_bits) + cpu_hertz / 2) / cpu_hertz;

// Each entry is the change in output from one sample to the next. The type is unsigned so that no
// loaded state can cause signed overflow.
using Changes = std::array<u32, samples_per_frame + step_taps>;

struct Step {
    u32 time;
    i16 change;
};
using StepBatch = std::array<Step, 1024>;

// Consecutive steps write to overlapping samples, so each would wait for the previous one's stores.
// To avoid that, the batch is split into four parts that are interleaved.
void spread_steps(const StepBatch& steps, usize count, Changes& changes) {
    constexpr usize parts = 4;
    const StepKernel& kernel = step_kernel();
    const usize part = (count + parts - 1) / parts;
    for (usize first = 0; first < part; ++first) {
        for (usize index = first; index < count; index += part) {
            const auto [time, change] = steps[index];
            const auto& taps = kernel[(time >> (time_bits - step_phase_bits)) % kernel.size()];
            u32* const target = &changes[time >> time_bits];
            for (usize tap = 0; tap < taps.size(); ++tap)
                target[tap] += static_cast<u32>(change * taps[tap]);
        }
    }
}

// Runs one mixer stage for a frame. Its two channels are stepped in time order, since its output
// depends on both. They are passed by value so that they stay in registers.
template <class First, class Second>
std::tuple<First, Second, i16> run_stage(First first, Voice first_voice, Second second,
                                         Voice second_voice, const MixerTable& mixer, i16 level,
                                         Changes& changes) {
    const u32 first_period = first.oscillator.cycles(first_voice) * cycle_time;
    const u32 second_period = second.oscillator.cycles(second_voice) * cycle_time;
    if (first_period == 0) first.next_step = frame_time;
    if (second_period == 0) second.next_step = frame_time;

    // Noise changes the output on about every other tick, unpredictably, so each tick is recorded
    // without a branch.
    StepBatch steps;
    usize count = 0;
    const auto note = [&](u32 time, i16 next) {
        steps[count] = {time, static_cast<i16>(next - level)};
        count += next != level ? 1 : 0;
        level = next;
        if (count == steps.size()) spread_steps(steps, std::exchange(count, 0), changes);
    };
    const auto output = [&] {
        return mixer[first.oscillator.level(first_voice)][second.oscillator.level(second_voice)];
    };
    note(0, output());
    for (;;) {
        const auto& row = mixer[first.oscillator.level(first_voice)];
        for (const u32 until = std::min(first.next_step, frame_time); second.next_step < until;
             second.next_step += second_period) {
            second.oscillator.step(second_voice);
            note(second.next_step, row[second.oscillator.level(second_voice)]);
        }
        if (first.next_step >= frame_time) break;
        first.oscillator.step(first_voice);
        note(first.next_step, output());
        first.next_step += first_period;
    }
    first.next_step -= frame_time;
    second.next_step -= frame_time;
    spread_steps(steps, count, changes);
    return {first, second, level};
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

}  // namespace

void SoundChip::run_frame(const Voices& voices, Samples& samples) {
    Changes changes{};
    std::copy(overhang.begin(), overhang.end(), changes.begin());
    std::tie(pulse_1, pulse_2, stage_levels[0]) =
        run_stage(pulse_1, voices[0], pulse_2, voices[1], pulse_mixer, stage_levels[0], changes);
    std::tie(triangle, noise, stage_levels[1]) = run_stage(
        triangle, voices[2], noise, voices[3], triangle_noise_mixer, stage_levels[1], changes);
    std::copy(changes.begin() + samples_per_frame, changes.end(), overhang.begin());

    i64 first = after_90_hertz;
    i64 second = after_440_hertz;
    for (usize index = 0; index < samples.size(); ++index) {
        const i64 next = high_pass<90>(first, static_cast<i32>(changes[index]));
        second = high_pass<440>(second, next - first);
        first = next;
        changes[index] =
            static_cast<u32>((second + (1 << (step_unity_bits - 1))) >> step_unity_bits);
    }
    // Clamping has its own loop so that it can be vectorised, which the filters cannot be.
    for (usize index = 0; index < samples.size(); ++index)
        samples[index] =
            static_cast<i16>(std::clamp(static_cast<i32>(changes[index]), INT16_MIN, INT16_MAX));
    after_90_hertz = saturate<i32>(first);
    after_440_hertz = saturate<i32>(second);
}

}  // namespace sixty
