// Models a jump's gravity as a function of the frame number. It is linear between the given points,
// and constant before the first and after the last.
#pragma once

#include "sixty/tools/formats/toml.hpp"

namespace sixty {

// These are the limits on the values in a jump file, in pixels and frames.
namespace jump_limits {
inline constexpr int frames = 240;
inline constexpr double speed = 32;
inline constexpr double gravity = 8;
inline constexpr double height = 1024;
inline constexpr double smallest_step = 1.0 / 256;
inline constexpr int forgiving_frames = 60;
inline constexpr int corner_pixels = 8;
}  // namespace jump_limits

struct GravityCurve {
    struct Point {
        int frame = 1;
        double gravity = 0;

        friend bool operator==(Point, Point) = default;
    };

    explicit GravityCurve(double constant) : points{{1, constant}} {}
    // Reads either a constant or a list of [frame, gravity] points.
    explicit GravityCurve(const TomlValue& source);

    double at(int frame) const;

    std::vector<Point> points;  // In order of frame, and never empty.
};

// Returns the constant gravity that makes a jump peak at `height` after `frames_to_apex` frames.
inline double gravity_for(double height, int frames_to_apex) {
    return 2 * height / (frames_to_apex * frames_to_apex);
}

}  // namespace sixty
