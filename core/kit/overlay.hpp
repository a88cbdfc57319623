// Lays a strip that does not scroll, such as a status bar or a text box, over a finished scene.
#pragma once

#include "sixty/core/video/scene.hpp"

namespace sixty {

// Gives the lines from `band.top` to `bottom` to the band, and leaves the others as they were. The
// sprites that a SpriteList has already put on those lines are hidden there.
void cover_lines(Scene& scene, Band band, int bottom);

namespace detail {

// Returns a colour's brightness, from 0 to 255, for choosing one that text will stand out from.
int luma_of(Colour colour);

}  // namespace detail
}  // namespace sixty
