#include "sixty/tools/packer/bitmap.hpp"

#include <unordered_map>

#include <fmt/core.h>

namespace sixty {
namespace {

// Weighted roughly as the eye weighs the three channels.
int colour_distance(Rgba left, Rgba right) {
    const auto square = [](int value) { return value * value; };
    return 2 * square(left.red - right.red) + 4 * square(left.green - right.green) +
           3 * square(left.blue - right.blue);
}

Bitmap snap(const Image& image, std::optional<u32> transparent_rgb) {
    Bitmap bitmap(image.width, image.height);
    std::unordered_map<u32, Colour> snapped;
    for (usize index = 0; index < image.pixels.size(); ++index) {
        const Rgba pixel = image.pixels[index];
        const u32 rgb = pixel.red << 16 | pixel.green << 8 | pixel.blue;
        if (pixel.alpha < 0x80 || rgb == transparent_rgb) continue;
        const auto [entry, is_new] = snapped.try_emplace(rgb);
        if (is_new) entry->second = nearest_colour(pixel);
        bitmap.pixels[index] = entry->second;
    }
    return bitmap;
}

}  // namespace

std::string describe_colours(ColourSet colours) {
    std::string text;
    for (; colours != 0; colours &= colours - 1) {
        text += fmt::format("{}${:02X}", text.empty() ? "" : " ", std::countr_zero(colours));
    }
    return text;
}

Colour nearest_colour(Rgba rgba) {
    const auto distance = [&](int colour) {
        return colour_distance(rgba, Rgba::opaque(colour_rgb[colour]));
    };
    Colour nearest = distance(black) <= distance(white) ? black : white;
    for (Colour colour = 0; colour < colour_count; ++colour) {
        if (distance(colour) < distance(nearest)) nearest = colour;
    }
    return nearest;
}

Bitmap Bitmap::crop(int left, int top, int across, int down) const {
    Bitmap part(across, down);
    for (int y = 0; y < down; ++y) {
        for (int x = 0; x < across; ++x) {
            if (contains(left + x, top + y)) part.at(x, y) = at(left + x, top + y);
        }
    }
    return part;
}

void Bitmap::overlay(const Bitmap& above, int left, int top) {
    const Bitmap part = above.crop(-left, -top, width, height);
    for (usize index = 0; index < pixels.size(); ++index) {
        if (part.pixels[index] != transparent) pixels[index] = part.pixels[index];
    }
}

ColourSet Bitmap::colours() const {
    ColourSet set = 0;
    for (const Colour colour : pixels) {
        if (colour != transparent) set |= ColourSet{1} << colour;
    }
    return set;
}

const Bitmap& BitmapCache::get(const Path& path, std::optional<u32> transparent_rgb) {
    const std::pair key(path, transparent_rgb);
    if (!bitmaps_.contains(key)) bitmaps_.emplace(key, snap(read_png(path), transparent_rgb));
    return bitmaps_.at(key);
}

}  // namespace sixty
