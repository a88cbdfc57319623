#include "sixty/core/kit/runner.hpp"

#include <algorithm>

namespace sixty {

void Runner::steer_on_ground(const RunTuning& tuning, int direction, bool run_held) {
    const bool forward = direction != 0 && direction != -heading();
    const bool running = forward && (run_held || run_memory > 0);
    if (running && run_held) {
        run_memory = saturate<u8>(tuning.run_memory_frames);
    } else {
        run_memory = running ? static_cast<u8>(run_memory - 1) : 0;
    }
    if (direction != 0) facing = static_cast<i8>(direction);
    skidding = direction != 0 && !forward ? 1 : 0;

    if (running) {
        accelerate(direction, tuning.run_acceleration, tuning.run_cap);
    } else if (forward) {
        accelerate(direction, tuning.walk_acceleration, tuning.walk_cap);
    } else if (direction == 0) {
        slow(from_run != 0 ? tuning.run_drag : tuning.walk_drag);
    } else {
        slow(from_run != 0 ? tuning.run_skid : tuning.walk_skid);
        if (pace() < tuning.skid_stop_speed) speed = {};
    }

    if (pace() >= tuning.from_run_speed) {
        from_run = 1;
    } else if (forward || heading() == 0) {
        from_run = 0;
    }
}

void Runner::steer_in_air(const RunTuning& tuning, int direction) {
    skidding = 0;
    if (run_memory > 0) --run_memory;
    if (direction == 0) return;

    const bool fast = pace() >= tuning.air_run_speed;
    int acceleration = from_run != 0 ? tuning.run_drag : tuning.walk_acceleration;
    if (fast) acceleration = tuning.run_acceleration;
    if (heading() == -facing) acceleration *= 2;
    accelerate(direction, acceleration, fast ? tuning.run_cap : tuning.walk_cap);
}

// A speed above the cap snaps down to it.
void Runner::accelerate(int direction, int acceleration, int cap) {
    const int along = std::min(speed.raw() * direction + acceleration, cap * 16);
    speed = FineSpeed::from_raw(std::clamp<int>(along * direction, INT16_MIN, INT16_MAX));
}

void Runner::slow(int deceleration) {
    speed =
        FineSpeed::from_raw(i64{heading()} * std::max(magnitude(speed.raw()) - deceleration, 0));
}

}  // namespace sixty
