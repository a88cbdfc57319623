// Turns a picture's colour numbers into the packed RGB that Python's libraries expect.
#pragma once

#include <span>

#include "sixty/core/video/picture_chip.hpp"

namespace sixty::python {

inline constexpr usize rgb_picture_bytes = 3 * sizeof(Picture);

void to_rgb(const Picture& picture, std::span<std::byte, rgb_picture_bytes> rgb);

}  // namespace sixty::python
