// Small things that last for some frames.
#pragma once

#include "sixty/core/kit/sprite_list.hpp"

namespace sixty {

// Takes one from each timer that has not reached 0.
template <class... Timers>
constexpr void count_down(Timers&... timers) {
    ((timers = static_cast<Timers>(timers > 0 ? timers - 1 : 0)), ...);
}

// Adds one to a counter, unless it has reached its largest value.
template <std::unsigned_integral Counter>
constexpr void count_up(Counter& counter) {
    if (counter < std::numeric_limits<Counter>::max()) ++counter;
}

// A Puff is an animation that plays once at a place. Assign it a body and the frame to start it.
struct Puff {
    static constexpr u32 frames = 18;

    Body SIXTY_INLINE_FIELDS(body);
    u32 SIXTY_FIELD(since, "The frame on which it began, or 0");

    template <class Animation>
    void draw(SpriteList& sprites, Animation animation, u32 frame) const {
        if (since != 0 && frame - since < frames) sprites.add(animation, frame - since, body);
    }
};

}  // namespace sixty
