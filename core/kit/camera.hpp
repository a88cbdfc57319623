// Where the screen is in a map, and how it follows a subject sideways. It moves by whole pixels,
// after its subject and on the same frame, and never further than the subject did, so the subject
// cannot jitter on screen. vertical_camera.hpp follows one up and down.
#pragma once

#include <algorithm>

#include "sixty/core/base/box.hpp"
#include "sixty/core/console/setting.hpp"
#include "sixty/core/video/scene.hpp"

namespace sixty {

// The map's pixel at the top left corner of the screen.
struct Camera {
    int x = 0;
    int y = 0;

    static constexpr Camera centred_on(int middle_x, int middle_y) {
        return {middle_x - screen_width / 2, middle_y - screen_height / 2};
    }

    constexpr Box view() const { return {x, y, x + screen_width, y + screen_height}; }

    // Returns the nearest camera that shows nothing outside the bounds.
    constexpr Camera within(const Box& bounds) const {
        return {std::max(std::min(x, bounds.right - screen_width), bounds.left),
                std::max(std::min(y, bounds.bottom - screen_height), bounds.top)};
    }
};

// Each threshold is an x position of the subject on the screen, in pixels.
struct CameraTuning {
    i32 SIXTY_SETTING(trail_from, Unit::pixels, 16, 240,
                      "Going right from here, the camera trails steps of 2 px or more by 1 px",
                      .key = "camera_trail_from");
    i32 SIXTY_SETTING(match_from, Unit::pixels, 16, 240, "Going right from here, it keeps pace",
                      .key = "camera_match_from");
    i32 SIXTY_SETTING(back_from, Unit::pixels, 16, 240,
                      "Going left from here, a two-way camera keeps pace",
                      .key = "camera_back_from");
};

// For tables that are written by hand.
inline constexpr auto camera_settings = settings_of<CameraTuning>;

// Returns how far the camera moves when its subject has just stepped `step` px to `screen_x`.
constexpr int camera_step(const CameraTuning& tuning, int screen_x, int step, bool two_way) {
    if (step < 0) return two_way ? std::clamp(screen_x - tuning.back_from, step, 0) : 0;
    const int before = screen_x - step;
    if (before >= tuning.match_from) return step;
    return before >= tuning.trail_from && step >= 2 ? step - 1 : 0;
}

}  // namespace sixty
