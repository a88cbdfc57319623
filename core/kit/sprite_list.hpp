// Collects a frame's sprites, front to back, and copies their patterns into pattern RAM, so a game
// may have any amount of sprite art and never plans banks. All sprites are 8x16.
#pragma once

#include <optional>

#include "sixty/core/cartridge/art.hpp"
#include "sixty/core/kit/body.hpp"
#include "sixty/core/kit/camera.hpp"

namespace sixty {

struct SpriteStyle {
    bool mirrored = false;
    bool upside_down = false;
    bool behind_tiles = false;
    std::optional<u8> palette{};  // If set, this overrides the palette that the packer chose.
};

class SpriteList {
public:
    // Places are given on the screen, or in the map if there is a camera.
    SpriteList(const Art& art, Scene& scene, Camera camera = {})
        : art_(&art), scene_(&scene), camera_(camera) {}

    // Puts the animation's origin at this place.
    template <class Animation>
    void add(Animation animation, u32 time, int x, int y, SpriteStyle style = {}) {
        add_frame(index_of(animation), time, x - camera_.x, y - camera_.y, style);
    }

    template <class Animation>
    void add(Animation animation, u32 time, const Body& feet, SpriteStyle style = {}) {
        add(animation, time, feet.x.whole(), feet.y.whole(), style);
    }

    // The sprites added so far keep their slots, and so never flicker.
    void pin() { pinned_ = count_; }

    // Fills the scene's slots. Sprites that are not pinned take turns from frame to frame if they
    // are on a crowded line, or if the slots run out. Otherwise their order is kept.
    void finish(u32 frame);

private:
    static constexpr usize most_entries = 128;

    struct Entry {
        i16 left = 0;
        i16 top = 0;
        u16 patterns = 0;
        u8 flags = 0;
    };

    void add_frame(usize animation, u32 time, int x, int y, SpriteStyle style);
    void take_turns(u32 frame);

    const Art* art_;
    Scene* scene_;
    Camera camera_;
    std::array<Entry, most_entries> entries_{};
    usize count_ = 0;
    usize pinned_ = 0;
};

}  // namespace sixty
