// Plays the cartridge's demo: pad 1 of the movie that cart.toml names.
#pragma once

#include "sixty/core/base/field.hpp"
#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/pad.hpp"

namespace sixty {

struct DemoPlayer {
    u16 SIXTY_FIELD(step, "The place in the cartridge's demo");
    u8 SIXTY_FIELD(frames, "Frames into that step");
    Pad SIXTY_FIELD(pad, "The buttons that the demo holds");

    constexpr bool over(const Rules& rules) const { return step >= rules.demo.size(); }

    // Moves `pad` on by a frame, and returns the buttons that have just gone down.
    constexpr Pad advance(const Rules& rules) {
        const Pad before = pad;
        if (over(rules)) return pad = {};
        pad = {rules.demo[step].buttons};
        if (++frames >= rules.demo[step].frames) {
            ++step;
            frames = 0;
        }
        return pad - before;
    }
};

}  // namespace sixty
