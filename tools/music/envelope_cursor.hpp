// Tracks a note's position in one envelope. While the note is held, the cursor loops or waits at
// the release point. Releasing the note jumps to that point and plays on from there.
#pragma once

#include "sixty/tools/formats/famitracker.hpp"

namespace sixty::music {

class EnvelopeCursor {
public:
    EnvelopeCursor() = default;
    explicit EnvelopeCursor(const famitracker::Envelope& envelope) : envelope_(&envelope) {}

    int setting() const { return envelope_ == nullptr ? 0 : envelope_->setting; }

    void release() {
        if (!running() || envelope_->release < 0 || released_) return;
        released_ = true;
        position_ = envelope_->release;
    }

    // Returns this tick's value and advances, or returns nothing once the envelope has ended.
    std::optional<int> next() {
        if (!running()) return std::nullopt;
        const int value = envelope_->values[position_];
        const int loop = envelope_->loop;
        const int sustain = envelope_->release;
        const bool loops_after_release = loop > sustain;
        if (position_ == sustain && !released_) {
            if (loop >= 0 && !loops_after_release) position_ = loop;
        } else if (++position_ == std::ssize(envelope_->values) && loops_after_release) {
            position_ = loop;
        }
        return value;
    }

private:
    bool running() const {
        return envelope_ != nullptr && position_ < std::ssize(envelope_->values);
    }

    const famitracker::Envelope* envelope_ = nullptr;
    int position_ = 0;
    bool released_ = false;
};

}  // namespace sixty::music
