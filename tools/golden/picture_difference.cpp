#include "sixty/tools/golden/picture_difference.hpp"

namespace sixty::golden {

PictureDifference compare_pictures(const Image& expected, const Image& actual) {
    const bool same_size = expected.width == actual.width && expected.height == actual.height;
    PictureDifference difference{0, actual};
    for (usize index = 0; index < actual.pixels.size(); ++index) {
        Rgba& pixel = difference.image.pixels[index];
        if (same_size && pixel == expected.pixels[index]) {
            pixel = Rgba::opaque((pixel.red + pixel.green + pixel.blue) / 8 * 0x010101);
        } else {
            pixel = Rgba::opaque(0xFF00FF);
            ++difference.pixels;
        }
    }
    return difference;
}

}  // namespace sixty::golden
