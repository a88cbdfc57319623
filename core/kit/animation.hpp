// These functions choose an animation's frame for a given time. RAM holds only the time, so that
// retiming an animation changes no hash.
#pragma once

#include "sixty/core/cartridge/art.hpp"

namespace sixty {

// Each frame's `until` is the time at which it ends.
template <class Frame>
constexpr const Frame& frame_at(View<Frame> frames, u32 time, bool loops) {
    if (loops) time %= frames.back().until;
    for (const Frame& frame : frames) {
        if (time < frame.until) return frame;
    }
    return frames.back();
}

inline View<SpritePiece> pieces_at(const Art& art, usize animation, u32 time) {
    const AnimationRecord& record = pick(art.animations, animation);
    return frame_at(record.frames.in(art.animation_frames), time, record.loops != 0)
        .pieces.in(art.sprite_pieces);
}

}  // namespace sixty
