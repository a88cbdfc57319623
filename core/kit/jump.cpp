#include "sixty/core/kit/jump.hpp"

#include <algorithm>

namespace sixty {

int Jump::height() const {
    i64 highest = 0;
    for (usize index = 0; index < tiers().size(); ++index) {
        i64 risen = 0;
        for (const RiseStep step : rise(index)) risen += step.pixels;
        highest = std::max(highest, risen);
    }
    return saturate<i16>(highest);
}

u8 Jump::tier_for(int sideways_speed) const {
    usize index = 0;
    while (index + 1 < tiers().size() &&
           tiers()[index + 1].from_speed <= magnitude(sideways_speed)) {
        ++index;
    }
    return static_cast<u8>(index);
}

void Flight::take_off(const Jump& jump, int sideways_speed) {
    enter(Phase::rising, 0);
    tier = jump.tier_for(sideways_speed);
}

Fixed Flight::advance(const Jump& jump, bool button_held) {
    if (grounded()) return {};
    if (phase == Phase::rising) {
        const View<RiseStep> rise = jump.rise(tier);
        if (frames >= rise.size()) {
            drop();
        } else if (button_held || frames == 0) {
            const RiseStep step = rise[frames++];
            speed = Speed::from_raw(-step.speed);
            return pixels(-step.pixels);
        } else {
            launch(-speed.raw());
        }
    }
    const JumpTier& figures = jump.tier(tier);
    return advance(
        phase == Phase::coasting ? figures.release_gravity : jump.fall_gravity(tier, frames),
        figures.fall_cap);
}

Fixed Flight::advance(int gravity, int fall_cap) {
    if (grounded()) return {};
    speed = Speed::from_raw(std::min(speed.raw() + gravity, fall_cap));
    if (phase != Phase::coasting) {
        if (frames < UINT16_MAX) ++frames;
    } else if (speed >= Speed{}) {
        enter(Phase::falling, speed.raw());
    }
    return subpixels(speed.raw());
}

}  // namespace sixty
