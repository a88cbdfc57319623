// These hooks let the lab find the hero and draw hitboxes without knowing the game. Positions are
// in pixels of the level.
#pragma once

#include <vector>

#include "sixty/core/base/box.hpp"
#include "sixty/core/base/field.hpp"
#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/ram.hpp"

namespace sixty {

struct HeroLocation {
    // This is the level on the screen, counting from 1. It is 0 if there is none, as on the title
    // screen.
    int level = 0;
    int x = 0;  // The centre of the hero.
    int y = 0;
    int camera_x = 0;
    bool dying = false;
    int camera_y = 0;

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

// Every member is optional. Both hooks must be safe to call whatever bytes RAM holds.
struct LabHooks {
    // `locate` returns the current level and the positions of the hero and the camera.
    HeroLocation (*locate)(const Rules&, const Ram&) = nullptr;
    // `outline` returns the hitboxes that the lab draws over the current frame.
    std::vector<Hitbox> (*outline)(const Rules&, const Ram&) = nullptr;
    // `paces` names the tuning values that are the hero's usual sideways speeds. The lab plots a
    // jump at those speeds.
    Names paces{};
};

}  // namespace sixty
