#include "sixty/platform/sdl/speaker.hpp"

#include <algorithm>
#include <utility>

namespace sixty::sdl {

Speaker::Speaker() {
    open();
}

void Speaker::open() {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 1;
    wanted.samples = SoundQueue::device_samples;
    wanted.userdata = this;
    wanted.callback = [](void* self, Uint8* stream, int bytes) {
        auto& speaker = *static_cast<Speaker*>(self);
        const std::scoped_lock lock(speaker.mutex_);
        speaker.queue_.pull({reinterpret_cast<i16*>(stream), bytes / sizeof(i16)});
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ == 0) {
        failure_ = SDL_GetError();
    } else {
        had_device_ = true;
        SDL_PauseAudioDevice(device_, 0);
    }
}

Speaker::~Speaker() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const Samples& samples) {
    // A device that is unplugged stops for good, but the system may have another by then.
    constexpr int frames_between_tries = 120;
    if (had_device_ && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED &&
        ++silent_frames_ % frames_between_tries == 0) {
        SDL_CloseAudioDevice(std::exchange(device_, 0));
        open();
    }
    const std::scoped_lock lock(mutex_);
    queue_.push(samples);
}

std::string Speaker::toggle_mute() {
    muted_ = !muted_;
    return apply_volume();
}

std::string Speaker::change_volume(int steps) {
    muted_ = false;
    volume_ = std::clamp(volume_ + steps, 0, loudest);
    return apply_volume();
}

std::string Speaker::apply_volume() {
    // Squaring makes the steps sound about even.
    const float share = muted_ ? 0 : static_cast<float>(volume_) / loudest;
    const std::scoped_lock lock(mutex_);
    queue_.set_volume(share * share);
    return muted_ ? "Muted" : "Volume " + std::to_string(volume_ * 100 / loudest) + "%";
}

}  // namespace sixty::sdl
