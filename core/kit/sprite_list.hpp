// Collects a frame's sprites, front to back, and copies their patterns into pattern RAM, so a game
// may have any amount of sprite art and never plans banks. All sprites are 8x16.
#pragma once

#include <optional>

#include "sixty/core/cartridge/art.hpp"

namespace sixty {

struct SpriteStyle {
    bool mirrored = false;
    bool upside_down = false;
    bool behind_tiles = false;
    std::optional<u8> palette{};  // If set, this overrides the palette that the packer chose.
};

class SpriteList {
public:
    SpriteList(const Art& art, Scene& scene) : art_(&art), scene_(&scene) {}

    // Puts the animation's origin at this place on the screen.
    template <class Animation>
    void add(Animation animation, u32 time, int x, int y, SpriteStyle style = {}) {
        add_frame(index_of(animation), time, x, y, style);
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
    std::array<Entry, most_entries> entries_{};
    usize count_ = 0;
    usize pinned_ = 0;
};

}  // namespace sixty
