// Wall slides and wall jumps. The fall speed cap changes linearly over a slide, and steering is
// locked for a while after a jump. The game moves the body itself.
#pragma once

#include "sixty/core/console/setting.hpp"
#include "sixty/core/kit/body.hpp"

namespace sixty {

struct WallTuning {
    i32 slide_from;
    i32 slide_to;
    i32 slide_frames;
    i32 reach;
    i32 jump_speed;
    i32 lock_frames;
};

inline constexpr std::array wall_settings = {
    setting(&WallTuning::slide_from, "wall_slide_from", Unit::speed, 0, 16,
            "The fastest fall as a slide begins"),
    setting(&WallTuning::slide_to, "wall_slide_to", Unit::speed, 0, 16,
            "And once the grip has tired"),
    setting(&WallTuning::slide_frames, "wall_slide_frames", Unit::frames, 1, 255,
            "How long it takes to tire"),
    setting(&WallTuning::reach, "wall_reach", Unit::pixels, 0, 15,
            "The widest gap to a wall that can be jumped off"),
    setting(&WallTuning::jump_speed, "wall_jump_speed", Unit::speed, 0, 7, "Away from the wall"),
    setting(&WallTuning::lock_frames, "wall_lock_frames", Unit::frames, 0, 255,
            "Steering is ignored for this long after"),
};

struct WallGrip {
    i8 side = 0;
    u8 slide_frames = 0;
    u16 lock_frames = 0;

    // Advances the slide, and returns the fall speed cap for this frame.
    constexpr int slide(const WallTuning& tuning, int wall_side) {
        side = static_cast<i8>(wall_side);
        const int tired = std::min<int>(slide_frames, tuning.slide_frames);
        slide_frames = saturate<u8>(tired + 1);
        return tuning.slide_from +
               (tuning.slide_to - tuning.slide_from) * tired / tuning.slide_frames;
    }

    constexpr void jump_off(const WallTuning& tuning) {
        *this = {.lock_frames = static_cast<u16>(tuning.lock_frames)};
    }

    // Returns `direction`, or 0 while a wall jump has steering locked. Call it once a frame.
    constexpr int steering(int direction) {
        if (lock_frames == 0) return direction;
        --lock_frames;
        return 0;
    }
};

inline constexpr std::array wall_grip_fields = {
    field(&WallGrip::side, "side", "While sliding: 1 if the wall is on the right, -1 on the left"),
    field(&WallGrip::slide_frames, "slide_frames", "Frames slid since the last jump or landing"),
    field(&WallGrip::lock_frames, "lock_frames", "Frames left without steering, after a wall jump"),
};

// Returns whether there is a wall on that side, no more than `gap` px away.
constexpr bool wall_within(const Box& box, int side, int gap, const Terrain auto& terrain) {
    if (side == 0) return false;
    return meets(side > 0 ? Box{box.right, box.top, box.right + gap + 1, box.bottom}
                          : Box{box.left - gap - 1, box.top, box.left, box.bottom},
                 terrain);
}

}  // namespace sixty
