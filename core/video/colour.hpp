// The 64 colours, numbered as on the NES: brightness in bits 4-5, hue in bits 0-3.
// There are no emphasis bits and no greyscale mode.
#pragma once

#include <array>

#include "sixty/core/base/integers.hpp"

namespace sixty {

using Colour = u8;

inline constexpr int colour_count = 64;
inline constexpr Colour black = 0x0F;
inline constexpr Colour white = 0x30;

// Four palettes of four entries. Entry 0 of each is transparent and is never shown.
using Palettes = std::array<Colour, 16>;

// Each entry is 0xRRGGBB, decoded from the levels and phases of an NTSC signal.
inline constexpr std::array<u32, colour_count> colour_rgb = {
    0x6A6A6A, 0x002C96, 0x2012AF, 0x4900A6, 0x68007C, 0x77003B, 0x710D00, 0x592700,
    0x344000, 0x085300, 0x005A00, 0x005518, 0x004460, 0x000000, 0x000000, 0x000000,
    0xB0B0B0, 0x1C60EA, 0x5140FF, 0x8526FF, 0xAE1BC8, 0xC12274, 0xBA3A11, 0x9A5A00,
    0x6A7A00, 0x349200, 0x049C00, 0x009546, 0x007FA4, 0x000000, 0x000000, 0x000000,
    0xFFFFFF, 0x6EAFFF, 0xA08FFF, 0xD476FF, 0xFC6CFF, 0xFF73C2, 0xFF8A64, 0xE9A911,
    0xB9C900, 0x84E000, 0x59EA3A, 0x43E396, 0x4BCEF2, 0x555555, 0x000000, 0x000000,
    0xFFFFFF, 0xC6DFFF, 0xD9D3FF, 0xEEC9FF, 0xFEC5FF, 0xFFC8E7, 0xFFD1C2, 0xF6DDA4,
    0xE3E996, 0xCEF39B, 0xBEF7B3, 0xB6F4D5, 0xB9EBFA, 0xBDBDBD, 0x000000, 0x000000,
};

// Returns the same hue, `steps` rows darker. Four steps take any colour to black.
constexpr Colour darken(Colour colour, int steps) {
    const int darker = colour % colour_count - 16 * steps;
    return darker < 0 ? black : static_cast<Colour>(darker);
}

}  // namespace sixty
