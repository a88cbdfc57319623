#include "sixty/tools/python/model/pixels.hpp"

#include <cstring>

namespace sixty::python {
namespace {

// The six bytes of two neighbouring pixels, padded so that one store writes them.
using PixelPair = std::array<u8, 8>;
constexpr usize pair_bytes = 6;

// The index is the two colours' bytes, read as one little-endian number. A picture has few
// different pairs, so the part of the table that it uses stays in the cache.
constexpr auto pixel_pairs = [] {
    std::array<PixelPair, colour_count << 8> pairs{};
    for (usize second = 0; second < colour_count; ++second) {
        for (usize first = 0; first < colour_count; ++first) {
            for (usize channel = 0; channel < 3; ++channel) {
                PixelPair& pair = pairs[second << 8 | first];
                pair[channel] = static_cast<u8>(colour_rgb[first] >> (16 - 8 * channel));
                pair[3 + channel] = static_cast<u8>(colour_rgb[second] >> (16 - 8 * channel));
            }
        }
    }
    return pairs;
}();

}  // namespace

void to_rgb(const Picture& picture, std::span<std::byte, rgb_picture_bytes> rgb) {
    const std::byte* const colours = std::as_bytes(std::span(picture)).data();
    const auto convert = [&](usize pair, usize bytes) {
        u16 index = 0;
        std::memcpy(&index, colours + 2 * pair, sizeof index);
        std::memcpy(&rgb[pair_bytes * pair], &pixel_pairs[index % pixel_pairs.size()], bytes);
    };
    // Each store's padding is overwritten by the next, so only the last must leave it out.
    constexpr usize last = sizeof picture / 2 - 1;
#pragma GCC unroll 8
    for (usize pair = 0; pair < last; ++pair) convert(pair, sizeof(PixelPair));
    convert(last, pair_bytes);
}

}  // namespace sixty::python
