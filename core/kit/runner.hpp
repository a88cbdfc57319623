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
    i32 walk_cap;
    i32 run_cap;
    i32 walk_acceleration;
    i32 run_acceleration;
    i32 walk_drag;
    i32 run_drag;
    i32 walk_skid;
    i32 run_skid;
    i32 skid_stop_speed;
    i32 from_run_speed;
    i32 air_run_speed;
    i32 run_memory_frames;
};

inline constexpr std::array run_settings = {
    setting(&RunTuning::walk_cap, "walk_cap", Unit::speed, 0, 7, "Top speed without B"),
    setting(&RunTuning::run_cap, "run_cap", Unit::speed, 0, 7, "Top speed with B"),
    setting(&RunTuning::walk_acceleration, "walk_acceleration", Unit::acceleration, 0, 7,
            "Without B"),
    setting(&RunTuning::run_acceleration, "run_acceleration", Unit::acceleration, 0, 7, "With B"),
    setting(&RunTuning::walk_drag, "walk_drag", Unit::acceleration, 0, 7,
            "Slowing with no direction held"),
    setting(&RunTuning::run_drag, "run_drag", Unit::acceleration, 0, 7, "The same, from a run"),
    setting(&RunTuning::walk_skid, "walk_skid", Unit::acceleration, 0, 7,
            "Slowing with the other direction held"),
    setting(&RunTuning::run_skid, "run_skid", Unit::acceleration, 0, 7, "The same, from a run"),
    setting(&RunTuning::skid_stop_speed, "skid_stop_speed", Unit::speed, 0, 7,
            "A skid ends under this speed"),
    setting(&RunTuning::from_run_speed, "from_run_speed", Unit::speed, 0, 7,
            "The speed that counts as a run"),
    setting(&RunTuning::air_run_speed, "air_run_speed", Unit::speed, 0, 7,
            "From this speed, the air steers like a run"),
    setting(&RunTuning::run_memory_frames, "run_memory_frames", Unit::frames, 0, 255,
            "How long a run outlasts B"),
};

struct Runner {
    FineSpeed speed;
    i8 facing = 1;
    u8 from_run = 0;
    u8 run_memory = 0;
    u8 skidding = 0;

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

inline constexpr std::array runner_fields = {
    field(&Runner::speed, "vx", "Rightward speed, in px a frame"),
    field(&Runner::facing, "facing", "1 for right, -1 for left"),
    field(&Runner::from_run, "from_run", "1 once a run was reached, which makes braking harder"),
    field(&Runner::run_memory, "run_memory", "Frames that a run outlasts its button"),
    field(&Runner::skidding, "skidding", "1 while braking against the motion"),
};

}  // namespace sixty
