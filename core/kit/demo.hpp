// Plays the cartridge's demo: pad 1 of the movie that cart.toml names.
#pragma once

#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/field.hpp"
#include "sixty/core/console/pad.hpp"

namespace sixty {

struct Demo {
    u16 step = 0;
    u8 frames = 0;
    Pad pad;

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

inline constexpr std::array demo_fields = {
    field(&Demo::step, "step", "The place in the cartridge's demo"),
    field(&Demo::frames, "frames", "Frames into that step"),
    field(&Demo::pad, "pad", "The buttons that the demo holds"),
};

}  // namespace sixty
