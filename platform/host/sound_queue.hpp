// Carries samples from the game's clock to the sound device's. The two never quite agree, so the
// queue plays up to 0.5% fast or slow to hold its length: no gaps, and no drift from the picture.
// It is not thread-safe.
#pragma once

#include <span>

#include "sixty/core/audio/voice.hpp"

namespace sixty {

class SoundQueue {
public:
    // A host should ask the device for buffers of this size, which is 5.3 ms.
    static constexpr int device_samples = 256;

    void push(const Samples& samples);
    // If the queue runs dry, the sound fades out instead of clicking.
    void pull(std::span<i16> output);
    // The volume is from 0 to 1. A change ramps over a few milliseconds to avoid a click.
    void set_volume(float volume) { volume_ = volume; }

    usize length() const { return written_ - read_; }
    usize underruns() const { return underruns_; }

private:
    // The target is long enough for a 30 Hz display, which delivers two frames at a time.
    static constexpr float target_length = 1400;
    // While the queue is at least this long, as after a stall, new frames are dropped.
    static constexpr usize longest = 2000;

    void append(float sample) { ring_[written_++ % ring_.size()] = sample; }
    float interpolate() const;

    std::array<float, 4096> ring_{};
    usize written_ = 0;
    usize read_ = 0;
    usize underruns_ = 0;
    bool dry_ = true;
    float fraction_ = 0;
    float average_length_ = target_length;
    float last_sample_ = 0;
    float volume_ = 1;
    float gain_ = 1;
};

}  // namespace sixty
