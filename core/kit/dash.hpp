// An air dash is a short freeze and then a horizontal burst. The player cannot dash again until the
// game clears `spent`.
#pragma once

#include "sixty/core/console/setting.hpp"

namespace sixty {

struct DashTuning {
    i32 speed;
    i32 frames;
    i32 freeze_frames;
    i32 cooldown_frames;
    i32 exit_speed;
};

inline constexpr std::array dash_settings = {
    setting(&DashTuning::speed, "dash_speed", Unit::speed, 0, 7, "During the burst"),
    setting(&DashTuning::frames, "dash_frames", Unit::frames, 1, 80, "The length of the burst"),
    setting(&DashTuning::freeze_frames, "dash_freeze_frames", Unit::frames, 0, 80,
            "The pause before it"),
    setting(&DashTuning::cooldown_frames, "dash_cooldown_frames", Unit::frames, 0, 80,
            "From its end until the next"),
    setting(&DashTuning::exit_speed, "dash_exit_speed", Unit::speed, 0, 7,
            "The speed that it leaves"),
};

struct Dash {
    u8 frames_left = 0;  // This counts down through the freeze, the burst and the cooldown.
    u8 spent = 0;

    constexpr bool ready() const { return spent == 0 && frames_left == 0; }
    constexpr bool active(const DashTuning& tuning) const {
        return frames_left > tuning.cooldown_frames;
    }
    // Returns an active dash's speed in 1/256 px a frame, which is 0 during the freeze.
    constexpr int speed(const DashTuning& tuning) const {
        return frames_left > tuning.cooldown_frames + tuning.frames ? 0 : tuning.speed;
    }

    constexpr void begin(const DashTuning& tuning) {
        *this = {static_cast<u8>(tuning.freeze_frames + tuning.frames + tuning.cooldown_frames), 1};
    }
    // Call it at the end of each frame.
    constexpr void tick() { frames_left = saturate<u8>(frames_left - 1); }
};

inline constexpr std::array dash_fields = {
    field(&Dash::frames_left, "frames_left", "Of the freeze, the burst and the cooldown together"),
    field(&Dash::spent, "spent", "1 until a landing or a bounce gives the dash back"),
};

}  // namespace sixty
