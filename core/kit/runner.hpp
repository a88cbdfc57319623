// Sideways motion with momentum, in the manner of the mid-1980s: walking, running, skidding, and
// steering in the air. Speed builds in 1/4096 px, but only whole sixteenths of a pixel move the
// body.
#pragma once

#include <algorithm>

#include "sixty/core/console/setting.hpp"
#include "sixty/core/kit/fixed.hpp"

namespace sixty {

// Speeds are in 1/256 px a frame and accelerations in 1/4096, as the packer stores them.
struct RunTuning {
    i32 SIXTY_SETTING(walk_cap, Unit::speed, 0, 7, "Top speed without B");
    i32 SIXTY_SETTING(run_cap, Unit::speed, 0, 7, "Top speed with B");
    i32 SIXTY_SETTING(walk_acceleration, Unit::acceleration, 0, 7, "Without B");
    i32 SIXTY_SETTING(run_acceleration, Unit::acceleration, 0, 7, "With B");
    i32 SIXTY_SETTING(walk_drag, Unit::acceleration, 0, 7, "Slowing with no direction held");
    i32 SIXTY_SETTING(run_drag, Unit::acceleration, 0, 7, "The same, from a run");
    i32 SIXTY_SETTING(walk_skid, Unit::acceleration, 0, 7, "Slowing with the other direction held");
    i32 SIXTY_SETTING(run_skid, Unit::acceleration, 0, 7, "The same, from a run");
    i32 SIXTY_SETTING(skid_stop_speed, Unit::speed, 0, 7, "A skid ends under this speed");
    i32 SIXTY_SETTING(from_run_speed, Unit::speed, 0, 7, "The speed that counts as a run");
    i32 SIXTY_SETTING(air_run_speed, Unit::speed, 0, 7,
                      "From this speed, the air steers like a run");
    i32 SIXTY_SETTING(run_memory_frames, Unit::frames, 0, 255, "How long a run outlasts B");
};

struct Runner {
    FineSpeed SIXTY_FIELD(speed, "Rightward speed, in px a frame", .shown_as = "vx");
    i8 SIXTY_FIELD_INIT(facing, 1, "1 for right, -1 for left");
    u8 SIXTY_FIELD(from_run, "1 once a run was reached, which makes braking harder");
    u8 SIXTY_FIELD(run_memory, "Frames that a run outlasts its button");
    u8 SIXTY_FIELD(skidding, "1 while braking against the motion");

    // Returns the magnitude of the speed, in 1/256 px a frame.
    int pace() const { return magnitude(speed.raw()) / 16; }
    int heading() const { return sign(speed.raw()); }
    // Returns how far to move on this frame. Any speed but 0 moves at least 1/16 px, so that a
    // press takes effect at once.
    Fixed distance() const { return subpixels(heading() * std::max(pace() / 16, 1) * 16); }

    // `direction` is -1, 0 or 1.
    void steer_on_ground(const RunTuning& tuning, int direction, bool run_held);
    void steer_in_air(const RunTuning& tuning, int direction);
    void set_speed(int subpixels_a_frame) {
        speed = FineSpeed::from_raw(saturate<i16>(i64{subpixels_a_frame} * 16));
    }
    void stop() { *this = {.speed = {}, .facing = facing}; }

private:
    void accelerate(int direction, int acceleration, int cap);
    void slow(int deceleration);
};

}  // namespace sixty
