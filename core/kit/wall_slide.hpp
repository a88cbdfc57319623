// Wall slides and wall jumps. The fall speed cap changes linearly over a slide, and steering is
// locked for a while after a jump. The game moves the body itself.
#pragma once

#include "sixty/core/console/setting.hpp"
#include "sixty/core/kit/body.hpp"

namespace sixty {

struct WallTuning {
    i32 SIXTY_SETTING(slide_from, Unit::speed, 0, 16, "The fastest fall as a slide begins",
                      .key = "wall_slide_from");
    i32 SIXTY_SETTING(slide_to, Unit::speed, 0, 16, "And once the grip has tired",
                      .key = "wall_slide_to");
    i32 SIXTY_SETTING(slide_frames, Unit::frames, 1, 255, "How long it takes to tire",
                      .key = "wall_slide_frames");
    i32 SIXTY_SETTING(reach, Unit::pixels, 0, 15, "The widest gap to a wall that can be jumped off",
                      .key = "wall_reach");
    i32 SIXTY_SETTING(jump_speed, Unit::speed, 0, 7, "Away from the wall",
                      .key = "wall_jump_speed");
    i32 SIXTY_SETTING(lock_frames, Unit::frames, 0, 255, "Steering is ignored for this long after",
                      .key = "wall_lock_frames");
};

struct WallSlide {
    i8 SIXTY_FIELD(side, "While sliding: 1 if the wall is on the right, -1 on the left");
    u8 SIXTY_FIELD(slide_frames, "Frames slid since the last jump or landing");
    u16 SIXTY_FIELD(lock_frames, "Frames left without steering, after a wall jump");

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

// Returns whether there is a wall on that side, no more than `gap` px away.
constexpr bool wall_within(const Box& box, int side, int gap, const Terrain auto& terrain) {
    if (side == 0) return false;
    return meets(side > 0 ? Box{box.right, box.top, box.right + gap + 1, box.bottom}
                          : Box{box.left - gap - 1, box.top, box.left, box.bottom},
                 terrain);
}

}  // namespace sixty
