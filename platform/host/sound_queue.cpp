#include "sixty/platform/host/sound_queue.hpp"

#include <algorithm>
#include <cmath>

namespace sixty {
namespace {

constexpr usize interpolation_points = 4;
constexpr float averaging_samples = 0.5F * sample_rate;
constexpr float steering = 0.02F;
constexpr float most_correction = 0.005F;
constexpr float fade_rate = 1.0F / 128;

}  // namespace

void SoundQueue::push(const Samples& samples) {
    if (length() >= longest) return;
    if (dry_) {
        // A frame of silence is the margin against the next frame coming late.
        read_ = written_;
        for (int index = 0; index < samples_per_frame; ++index) append(0);
        average_length_ = target_length;
        dry_ = false;
    }
    for (const i16 sample : samples) append(sample);
}

// This is Catmull-Rom interpolation between the second and third samples in the queue.
float SoundQueue::interpolate() const {
    const auto at = [&](usize index) { return ring_[(read_ + index) % ring_.size()]; };
    const float cubic = 3 * (at(1) - at(2)) + at(3) - at(0);
    const float square = 2 * at(0) - 5 * at(1) + 4 * at(2) - at(3);
    return at(1) + fraction_ / 2 * (at(2) - at(0) + fraction_ * (square + fraction_ * cubic));
}

void SoundQueue::pull(std::span<i16> output) {
    const float weight = std::min(static_cast<float>(output.size()) / averaging_samples, 1.0F);
    average_length_ += (static_cast<float>(length()) - average_length_) * weight;
    const float speed = 1 + std::clamp(steering * (average_length_ / target_length - 1),
                                       -most_correction, most_correction);

    for (i16& sample : output) {
        if (!dry_ && length() < interpolation_points) {
            dry_ = true;
            ++underruns_;
        }
        if (dry_) {
            last_sample_ = std::trunc(last_sample_ * (1 - fade_rate));
        } else {
            last_sample_ = interpolate();
            for (fraction_ += speed; fraction_ >= 1; fraction_ -= 1) ++read_;
        }
        gain_ += std::clamp(volume_ - gain_, -fade_rate, fade_rate);
        sample = saturate<i16>(static_cast<i64>(last_sample_ * gain_));
    }
}

}  // namespace sixty
