#include "sixty/tools/formats/png.hpp"

#include <algorithm>
#include <csetjmp>
#include <new>

#include <png.h>

#include "sixty/tools/formats/deflate.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

// PngReader uses libpng's full interface, because the simplified one always corrects for gamma and
// does not give a file's own indices.
class PngReader {
public:
    PngReader(std::string_view bytes, Path path) : rest_(bytes), path_(std::move(path)) {
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_read_fn(png_, this, on_read);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    StoredImage read() {
        guarded([&] {
            png_set_benign_errors(png_, 1);
            // This skips every optional chunk except the one for transparency.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(png_, info_);
        });
        const auto width = static_cast<int>(png_get_image_width(png_, info_));
        const auto height = static_cast<int>(png_get_image_height(png_, info_));
        check_picture_size(width, height, path_);
        const usize bits = png_get_bit_depth(png_, info_) * png_get_channels(png_, info_);
        if (bits * width * height / 8 > rest_.size() * max_deflate_ratio) refuse("it is cut short");

        if (png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE) {
            IndexedImage indexed{read_palette(), {width, height}};
            guarded([&] {
                png_set_packing(png_);
                read_rows(indexed.indices);
            });
            indexed.pad_palette();
            return indexed;
        }
        Image image(width, height);
        guarded([&] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
            read_rows(image);
        });
        return image;
    }

private:
    static void on_read(png_structp png, png_bytep into, usize size) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (size > rest.size()) png_error(png, "it is cut short");
        std::copy_n(rest.begin(), size, into);
        rest.remove_prefix(size);
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->message_ = message;
        png_longjmp(png, 1);
    }

    [[noreturn]] void refuse(std::string_view cause) const {
        throw Error(path_, "is not a readable PNG ({}). Save it again as PNG", cause);
    }

    // libpng reports an error with longjmp, so `work` must own nothing that has a destructor.
    template <class Work>
    void guarded(Work work) {
        if (setjmp(png_jmpbuf(png_)) != 0) refuse(message_);
        work();
    }

    std::vector<Rgba> read_palette() const {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int colour_count = 0;
        int alpha_count = 0;
        png_get_PLTE(png_, info_, &colours, &colour_count);
        png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
        std::vector<Rgba> palette(colour_count);
        for (int index = 0; index < colour_count; ++index) {
            palette[index] = {colours[index].red, colours[index].green, colours[index].blue,
                              index < alpha_count ? alphas[index] : u8{0xFF}};
        }
        return palette;
    }

    template <class Pixel>
    void read_rows(Grid<Pixel>& grid) {
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < grid.height; ++y)
                png_read_row(png_, reinterpret_cast<png_bytep>(&grid.at(0, y)), nullptr);
        }
    }

    std::string_view rest_;
    Path path_;
    std::string message_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                              [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

// With an empty palette the pixels are colours, and otherwise they are indices.
template <class Pixel>
std::string encode_png_pixels(const Grid<Pixel>& grid, std::span<const Rgba> palette) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = grid.width;
    png.height = grid.height;
    png.format = palette.empty() ? PNG_FORMAT_RGBA : PNG_FORMAT_RGBA_COLORMAP;
    png.colormap_entries = static_cast<u32>(palette.size());
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, grid.pixels.data(), 0,
                                  palette.data()) == 0) {
        throw Error("a picture", "cannot be encoded as PNG: {}", std::string_view(png.message));
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace

void IndexedImage::pad_palette() {
    const usize needed = std::ranges::max(indices.pixels) + usize{1};
    if (palette.size() < needed) palette.resize(needed, Rgba::opaque(0));
}

Image to_image(const Picture& picture) {
    Image image(screen_width, screen_height);
    for (int y = 0; y < screen_height; ++y) {
        for (int x = 0; x < screen_width; ++x)
            image.at(x, y) = Rgba::opaque(colour_rgb[picture[y][x]]);
    }
    return image;
}

Image to_image(const IndexedImage& indexed) {
    Image image(indexed.indices.width, indexed.indices.height);
    std::ranges::transform(indexed.indices.pixels, image.pixels.begin(),
                           [&](u8 index) { return indexed.palette[index]; });
    return image;
}

void check_picture_size(i64 width, i64 height, const Path& path) {
    if (width <= 0 || height <= 0)
        throw Error(path, "is {}x{} px, so it has no pixels. Save it again", width, height);
    if (width > static_cast<i64>(max_picture_pixels) / height) {
        throw Error(path, "is {}x{} px, more than the limit of 4096x4096 px in all. Split it",
                    width, height);
    }
}

StoredImage decode_stored_png(std::string_view bytes, const Path& path) {
    return PngReader(bytes, path).read();
}

Image read_png(const Path& path) {
    StoredImage stored = decode_stored_png(read_file(path), path);
    if (const auto* const indexed = std::get_if<IndexedImage>(&stored)) return to_image(*indexed);
    return std::get<Image>(std::move(stored));
}

std::string encode_png(const Image& image) {
    return encode_png_pixels(image, {});
}

std::string encode_png(const IndexedImage& indexed) {
    return encode_png_pixels(indexed.indices, indexed.palette);
}

void write_png(const Path& path, const Image& image) {
    write_file(path, encode_png(image));
}

}  // namespace sixty
