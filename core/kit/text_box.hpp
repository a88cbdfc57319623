// A box of text from the cartridge, which is wrapped and typed out, and which A closes. Every text
// takes the same time to type, so that changing its words changes nothing in RAM.
#pragma once

#include "sixty/core/cartridge/art.hpp"
#include "sixty/core/cartridge/rules.hpp"
#include "sixty/core/console/pad.hpp"
#include "sixty/core/console/schema.hpp"

namespace sixty {

// The properties of an object that has something to say.
struct Speech {
    TextId SIXTY_TEXT(text, "What it says");
};

struct TextBox {
    static constexpr int typing_frames = 40;
    static constexpr TextArea area{};
    static constexpr int height = (2 * area.rows + 1) * pattern_size;

    u16 SIXTY_FIELD(text, "Its number in the cartridge");
    u16 SIXTY_FIELD(frames, "How far the typing has got, or 0 if the box is closed");

    constexpr bool is_open() const { return frames != 0; }

    // Takes a TextId, or an enumerator of the schema's `texts`.
    template <class Id>
    constexpr void open(Id id) {
        *this = {static_cast<u16>(index_of(id)), 1};
    }

    // Opens the text of an object whose properties are a Speech.
    void open(const ObjectRecord& speaker) { open(speaker.properties.as<Speech>().text); }

    // Call it once a frame. A press of A finishes the typing, and the next closes the box. Returns
    // whether the box was open, in which case the game should usually wait.
    constexpr bool update(Pad pressed) {
        if (!is_open()) return false;
        if (pressed.has(Button::a)) {
            frames = frames < typing_frames ? typing_frames : 0;
        } else if (frames < typing_frames) {
            ++frames;
        }
        return true;
    }

    // Covers the lines from `top` on, sprites included, so call it last. It takes two bands, the
    // upper half of pattern RAM, and the last rows of the first lower nametable.
    void draw(const Art& art, Scene& scene, int top = screen_height - height - pattern_size) const;
    // Draws it near the bottom of the screen, or near the top if that would hide the line `y`.
    void draw_clear_of(const Art& art, Scene& scene, int y) const {
        constexpr int low = screen_height - height - pattern_size;
        draw(art, scene, y > low ? 4 * pattern_size : low);
    }
};

}  // namespace sixty
