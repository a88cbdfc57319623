// An air dash is a short freeze and then a horizontal burst. The player cannot dash again until the
// game clears `spent`.
#pragma once

#include "sixty/core/console/setting.hpp"

namespace sixty {

struct DashTuning {
    i32 SIXTY_SETTING(speed, Unit::speed, 0, 7, "During the burst", .key = "dash_speed");
    i32 SIXTY_SETTING(frames, Unit::frames, 1, 80, "The length of the burst", .key = "dash_frames");
    i32 SIXTY_SETTING(freeze_frames, Unit::frames, 0, 80, "The pause before it",
                      .key = "dash_freeze_frames");
    i32 SIXTY_SETTING(cooldown_frames, Unit::frames, 0, 80, "From its end until the next",
                      .key = "dash_cooldown_frames");
    i32 SIXTY_SETTING(exit_speed, Unit::speed, 0, 7, "The speed that it leaves",
                      .key = "dash_exit_speed");
};

struct Dash {
    u8 SIXTY_FIELD(frames_left, "Of the freeze, the burst and the cooldown together");
    u8 SIXTY_FIELD(spent, "1 until a landing or a bounce gives the dash back");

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
    constexpr void tick() {
        if (frames_left > 0) --frames_left;
    }
};

}  // namespace sixty
