// Coyote time, jump buffering and corner correction make a jump feel fair. Each is set in the
// jump's file, where 0 turns it off.
#pragma once

#include "sixty/core/kit/jump.hpp"

namespace sixty {

struct JumpAssist {
    u8 SIXTY_FIELD(ledge, "Frames left in which a jump counts as from the ground",
                   .shown_as = "ledge_frames");
    u8 SIXTY_FIELD(press, "Frames left in which the last press of A counts",
                   .shown_as = "press_frames");

    // Call it once a frame, before deciding whether to jump.
    constexpr void note(const JumpRecord& jump, bool grounded, bool pressed) {
        if (ledge > 0) --ledge;
        if (press > 0) --press;
        if (grounded) ledge = saturate<u8>(jump.ledge_frames + 1);
        if (pressed) press = saturate<u8>(jump.buffer_frames + 1);
    }

    constexpr bool wants_to_jump() const { return press > 0; }
    constexpr bool has_footing() const { return ledge > 0; }
};

// If the body is about to rise into the corner of a ceiling, shifts it sideways to miss.
[[gnu::noinline]] constexpr void nudge_round_corner(Body& body, Size size, Fixed rise,
                                                    int most_pixels, const Terrain auto& terrain) {
    const auto bumps = [&](Body trial) { return move_down(trial, size, rise, terrain); };
    if (most_pixels == 0 || rise >= Fixed{} || !bumps(body)) return;
    for (int shift = 1; shift <= most_pixels; ++shift) {
        for (const int side : {-1, 1}) {
            const Body shifted{body.x + pixels(side * shift), body.y};
            if (!meets(shifted.box(size), terrain) && !bumps(shifted)) {
                body = shifted;
                return;
            }
        }
    }
}

}  // namespace sixty
