// What a program shows the lab. Places are in pixels of the level.
#pragma once

#include <vector>

#include "sixty/core/base/box.hpp"
#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/field.hpp"
#include "sixty/core/console/ram.hpp"

namespace sixty {

struct HeroLocation {
    int level = 0;  // The one on the screen, from 1. With 0 there is none, as at the title.
    int x = 0;      // The hero's middle.
    int y = 0;
    int camera_x = 0;
    bool dying = false;

    friend bool operator==(const HeroLocation&, const HeroLocation&) = default;
};

struct Hitbox {
    enum class Kind : u8 {
        hero,
        danger,
        other,
        open_probe,  // A tile that the next move would test, and pass through.
        blocked_probe,
    };

    Box box{};
    Kind kind = Kind::other;
};

// Each part is optional. Both hooks must be safe on any 2,048 bytes.
struct LabHooks {
    HeroLocation (*locate)(const Rules&, const Ram&) = nullptr;
    std::vector<Hitbox> (*outline)(const Rules&, const Ram&) = nullptr;
    // The tuning values that are the hero's usual sideways speeds, at which a jump is plotted.
    Names paces{};
};

}  // namespace sixty
