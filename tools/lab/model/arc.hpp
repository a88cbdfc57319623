// Computes the arc of a jump over flat ground, with the same Flight code that moves the hero.
// Horizontal speed is constant, and there are no collisions.
#pragma once

#include <vector>

#include "sixty/core/kit/jump.hpp"

namespace sixty::lab {

struct Arc {
    std::vector<int> heights;  // In px, from frame 0 to the landing.
    int pace = 0;              // In 1/256 px a frame.

    int height() const { return std::ranges::max(heights); }
    int frames_to_apex() const {
        return static_cast<int>(std::ranges::max_element(heights) - heights.begin());
    }
    int frames() const { return static_cast<int>(heights.size()) - 1; }
    int distance() const { return frames() * pace / 256; }
};

enum class Press : u8 { tapped, held };

inline Arc fly_arc(const Jump& jump, int pace, Press press) {
    constexpr usize most_frames = 3600;
    Arc arc{{0}, pace};
    Flight flight;
    flight.take_off(jump, pace);
    for (Fixed y; (flight.going_up() || y < Fixed{}) && arc.heights.size() <= most_frames;) {
        y += flight.advance(jump, press == Press::held);
        arc.heights.push_back(std::max(-y.whole(), 0));
    }
    return arc;
}

}  // namespace sixty::lab
