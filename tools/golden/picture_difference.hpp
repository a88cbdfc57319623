#pragma once

#include "sixty/tools/formats/png.hpp"

namespace sixty::golden {

struct PictureDifference {
    int pixels = 0;
    Image image;  // Those pixels in magenta, over a dim grey copy of the actual picture.
};

PictureDifference compare_pictures(const Image& expected, const Image& actual);

}  // namespace sixty::golden
