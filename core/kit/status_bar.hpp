// A status bar: lines at the top of the screen that show text, and stay put as the map scrolls.
#pragma once

#include "sixty/core/kit/text.hpp"

namespace sixty {

enum class BarFill : u8 {
    backdrop,  // The backdrop and the far planes show behind the text.
    dark,      // The darkest colour of the font's palette does. This takes the third far plane.
};

// Covers the first `height` lines, up to 128, and returns a writer for them. Call it after painting
// the map with a Camera. It hides the sprites that are finished before it, and not those after.
TextWriter status_bar(const Art& art, Scene& scene, int height, BarFill fill = BarFill::backdrop);

}  // namespace sixty
