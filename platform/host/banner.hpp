// A message across the top of a finished picture. Every host shows a fault in this same way.
#pragma once

#include <string_view>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty {

// Shows as much of the message as fits in the top half of the picture.
void draw_banner(Picture& picture, std::string_view heading, std::string_view message);

inline void draw_fault(Picture& picture, std::string_view description) {
    draw_banner(picture, "The console has stopped.", description);
}

}  // namespace sixty
