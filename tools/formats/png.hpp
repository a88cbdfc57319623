// Holds RGBA images in memory, and converts them to and from PNG with libpng. Every image has 8
// bits a channel, and no metadata is kept: gamma and colour profiles never change a colour.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sixty/core/video/picture_chip.hpp"
#include "sixty/tools/system/files.hpp"

namespace sixty {

inline constexpr usize max_picture_pixels = usize{4096} * 4096;

struct Rgba {
    u8 red = 0;
    u8 green = 0;
    u8 blue = 0;
    u8 alpha = 0;

    // Makes an opaque colour from 0xRRGGBB.
    static constexpr Rgba opaque(u32 rgb) {
        return {static_cast<u8>(rgb >> 16), static_cast<u8>(rgb >> 8), static_cast<u8>(rgb), 0xFF};
    }

    friend bool operator==(Rgba, Rgba) = default;
};

template <class Pixel>
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Grid() = default;
    Grid(int across, int down, Pixel fill = {})
        : width(across), height(down), pixels(static_cast<usize>(across) * down, fill) {}

    bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    Pixel& at(int x, int y) { return pixels[static_cast<usize>(y) * width + x]; }
    Pixel at(int x, int y) const { return pixels[static_cast<usize>(y) * width + x]; }

    friend bool operator==(const Grid&, const Grid&) = default;
};

using Image = Grid<Rgba>;

struct IndexedImage {
    std::vector<Rgba> palette;  // It has an entry for every index that is used.
    Grid<u8> indices;

    // Lengthens the palette with black, which is how viewers show an index that is past its end.
    void pad_palette();
};

// An image in the form that its file keeps it in.
using StoredImage = std::variant<Image, IndexedImage>;

Image to_image(const Picture& picture);
Image to_image(const IndexedImage& indexed);

// Throws an Error if a picture of this size would be empty or past the limit.
void check_picture_size(i64 width, i64 height, const Path& path);

// Decodes a PNG of any colour type and depth, interlaced or not. `path` is used only in error
// messages.
StoredImage decode_stored_png(std::string_view bytes, const Path& path);
Image read_png(const Path& path);
std::string encode_png(const Image& image);
std::string encode_png(const IndexedImage& indexed);
void write_png(const Path& path, const Image& image);

}  // namespace sixty
