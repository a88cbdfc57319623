#include "sixty/tools/formats/png.hpp"

#include <png.h>

#include "sixty/tools/system/error.hpp"

namespace sixty {

Image to_image(const Picture& picture) {
    Image image(screen_width, screen_height);
    for (int y = 0; y < screen_height; ++y) {
        for (int x = 0; x < screen_width; ++x)
            image.at(x, y) = Rgba::opaque(colour_rgb[picture[y][x]]);
    }
    return image;
}

Image read_png(const Path& path) {
    return decode_png(read_file(path), path);
}

Image decode_png(std::string_view bytes, const Path& path) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const auto unreadable = [&] {
        return Error(path, "is not a readable PNG ({}). Save it again as PNG",
                     std::string_view(png.message));
    };
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) throw unreadable();
    if (u64{png.width} * png.height > max_picture_pixels) {
        png_image_free(&png);
        throw Error(path, "is {}x{} px, more than the limit of 4096x4096 px in all. Split it",
                    png.width, png.height);
    }
    png.format = PNG_FORMAT_RGBA;
    // Without this, libpng takes 16-bit files for linear light and shifts their colours.
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Image image(static_cast<int>(png.width), static_cast<int>(png.height));
    if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0)
        throw unreadable();
    return image;
}

std::string encode_png(const Image& image) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = image.width;
    png.height = image.height;
    png.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) ==
        0) {
        throw Error("a picture", "cannot be encoded as PNG: {}", std::string_view(png.message));
    }
    bytes.resize(size);
    return bytes;
}

void write_png(const Path& path, const Image& image) {
    write_file(path, encode_png(image));
}

}  // namespace sixty
