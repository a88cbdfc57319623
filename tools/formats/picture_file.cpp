#include "sixty/tools/formats/picture_file.hpp"

#include <algorithm>
#include <array>

#include "sixty/tools/formats/aseprite.hpp"
#include "sixty/tools/formats/bmp.hpp"
#include "sixty/tools/formats/chr.hpp"
#include "sixty/tools/formats/foreign_formats.hpp"
#include "sixty/tools/system/error.hpp"

namespace sixty {
namespace {

using namespace std::string_view_literals;

bool has_png_signature(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

// An animated PNG announces itself in a chunk of 8 bytes, ahead of its pixels.
bool is_animated_png(std::string_view bytes) {
    return bytes.substr(0, bytes.find("IDAT")).find("\0\0\0\010acTL"sv) != std::string_view::npos;
}

[[noreturn]] void refuse_picture(std::string_view bytes, const Path& path) {
    refuse_foreign_picture(bytes, path);
    refuse_foreign_format(bytes, path);
    throw Error(path, "is not a readable PNG, Aseprite, BMP or CHR file. Save it as PNG");
}

}  // namespace

void PictureFile::set_image(StoredImage stored) {
    if (auto* const indexed = std::get_if<IndexedImage>(&stored)) {
        image = to_image(*indexed);
        palette = std::move(indexed->palette);
        indices = std::move(indexed->indices);
    } else {
        image = std::get<Image>(std::move(stored));
    }
}

bool is_picture(std::string_view bytes, const Path& path) {
    // The extension counts too, so that a damaged picture is refused as a picture.
    constexpr std::array extensions{".png"sv, ".ase"sv, ".aseprite"sv, ".bmp"sv, ".chr"sv};
    return has_png_signature(bytes) || aseprite::has_signature(bytes) || has_bmp_signature(bytes) ||
           std::ranges::count(extensions, extension_of(path)) != 0 ||
           is_foreign_picture(bytes, path);
}

PictureFile decode_picture(std::string_view bytes, const Path& path) {
    if (bytes.empty()) throw Error(path, "is empty. Save it again");
    if (bytes.starts_with("version https://git-lfs"))
        throw Error(path, "is a Git LFS pointer, not the picture itself. Run `git lfs pull`");

    PictureFile picture;
    if (has_png_signature(bytes)) {
        picture.format = "PNG";
        picture.set_image(decode_stored_png(bytes, path));
        if (is_animated_png(bytes)) {
            picture.warnings.push_back(path.string() +
                                       ": is an animated PNG, and only its first picture is read. "
                                       "Save it as a sheet, or as an Aseprite file");
        }
    } else if (extension_of(path) == ".chr") {
        // This comes before the short signatures, which a pattern could match by chance.
        picture.format = "CHR";
        picture.set_image(decode_chr(bytes, path));
    } else if (aseprite::has_signature(bytes)) {
        picture = aseprite::decode(bytes, path);
    } else if (has_bmp_signature(bytes)) {
        picture.format = "BMP";
        picture.set_image(decode_bmp(bytes, path));
    } else {
        refuse_picture(bytes, path);
    }
    return picture;
}

}  // namespace sixty
