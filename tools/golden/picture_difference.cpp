#include "sixty/tools/golden/picture_difference.hpp"

#include <algorithm>
#include <numeric>

namespace sixty::golden {
namespace {

Box joined(const Box& one, const Box& other) {
    return {std::min(one.left, other.left), std::min(one.top, other.top),
            std::max(one.right, other.right), std::max(one.bottom, other.bottom)};
}

// Adds the pixel, and joins the areas that it brings near each other.
void add_to_areas(std::vector<Box>& areas, int x, int y) {
    constexpr int reach = 8;
    Box area{x, y, x + 1, y + 1};
    const auto is_near = [&](const Box& other) { return other.overlaps(area.grown(reach)); };
    for (auto other = areas.end(); (other = std::ranges::find_if(areas, is_near)) != areas.end();) {
        area = joined(area, *other);
        areas.erase(other);
    }
    areas.push_back(area);
}

void limit_and_sort(std::vector<Box>& areas) {
    constexpr usize most_areas = 16;
    if (areas.size() > most_areas)
        areas = {std::accumulate(areas.begin(), areas.end(), areas[0], joined)};
    std::ranges::sort(areas, {}, [](const Box& area) { return std::pair(area.top, area.left); });
}

}  // namespace

PictureDifference compare_pictures(const Image& expected, const Image& actual) {
    const bool same_size = expected.width == actual.width && expected.height == actual.height;
    PictureDifference difference{0, {}, actual};
    for (usize index = 0; index < actual.pixels.size(); ++index) {
        Rgba& pixel = difference.image.pixels[index];
        if (same_size && pixel == expected.pixels[index]) {
            pixel = Rgba::opaque((pixel.red + pixel.green + pixel.blue) / 8 * 0x010101);
        } else {
            pixel = Rgba::opaque(0xFF00FF);
            ++difference.pixels;
            const auto place = static_cast<int>(index);
            add_to_areas(difference.areas, place % actual.width, place / actual.width);
        }
    }
    limit_and_sort(difference.areas);
    return difference;
}

}  // namespace sixty::golden
