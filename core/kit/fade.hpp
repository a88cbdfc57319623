// Fades to and from black by darkening the palettes in four steps of four frames each. It keeps no
// state in RAM.
#pragma once

#include <algorithm>

#include "sixty/core/video/scene.hpp"

namespace sixty {

// Darkens the finished scene as it nears a cut, which is `frames_away` before or after this frame.
inline void fade(Scene& scene, int frames_away) {
    constexpr int frames_a_step = 4;
    const int steps = std::clamp(4 - frames_away / frames_a_step, 0, 4);
    if (steps == 0) return;
    const auto dim = [&](Palettes& palettes) {
        for (Colour& colour : palettes) colour = darken(colour, steps);
    };
    scene.backdrop = darken(scene.backdrop, steps);
    dim(scene.background_palettes);
    dim(scene.sprite_palettes);
    for (FarPlane& plane : scene.far_planes) dim(plane.palettes);
}

}  // namespace sixty
