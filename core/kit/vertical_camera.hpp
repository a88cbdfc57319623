// A camera for a subject that jumps. It eases to the height at which the subject last stood, so it
// does not bob with each jump. In the air it moves only to keep the subject off the screen's edges.
#pragma once

#include "sixty/core/kit/camera.hpp"

namespace sixty {

// Each line is a y position of the subject's feet on the screen, in pixels.
struct VerticalCameraTuning {
    i32 SIXTY_SETTING(rest_line, Unit::pixels, 16, 240, "The camera settles with her feet here",
                      .key = "camera_rest_line", .fallback = 160);
    i32 SIXTY_SETTING(top_line, Unit::pixels, 16, 120, "It never lets them go above this",
                      .key = "camera_top_line", .fallback = 72);
    i32 SIXTY_SETTING(bottom_line, Unit::pixels, 120, 240, "Or below this",
                      .key = "camera_bottom_line", .fallback = 184);
    i32 SIXTY_SETTING(settle_speed, Unit::pixels, 1, 16, "The furthest that it settles in a frame",
                      .key = "camera_settle_speed", .fallback = 3);
};

struct VerticalCamera {
    u16 SIXTY_FIELD(y, "The level's px at the top of the screen");
    u16 SIXTY_FIELD(goal, "The y that it is settling to");

    // Goes straight to where it would settle.
    constexpr void cut_to(const VerticalCameraTuning& tuning, int feet, const Box& bounds) {
        y = goal = limited(feet - tuning.rest_line, bounds);
    }

    // Call it once a frame, after the subject has moved. `supported` is whether it stands or
    // climbs.
    constexpr void follow(const VerticalCameraTuning& tuning, int feet, bool supported,
                          const Box& bounds) {
        if (supported) goal = limited(feet - tuning.rest_line, bounds);
        const int eased = y + std::clamp(goal - y, -tuning.settle_speed, tuning.settle_speed);
        y = limited(std::clamp(eased, feet - tuning.bottom_line, feet - tuning.top_line), bounds);
        // Once an edge has pushed it, the camera stays there until the subject lands.
        if (y != eased && !supported) goal = y;
    }

private:
    static constexpr u16 limited(int top, const Box& bounds) {
        return saturate<u16>(Camera{0, top}.within(bounds).y);
    }
};

}  // namespace sixty
