#include "sixty/tools/packer/bitmap_cache.hpp"

namespace sixty {

PictureFile BitmapCache::read(const ImageSource& source) {
    const Path& file = source.path;
    if (const auto failure = failures_.find(file); failure != failures_.end())
        throw UnusableFile(failure->second);
    spend(0, file);
    folder_.require(file, source.place);
    try {
        return decode_picture(folder_.read(file), file);
    } catch (const Error& error) {
        throw UnusableFile(failures_.try_emplace(file, error, file).first->second);
    }
}

Colour BitmapCache::colour_of(u32 rgb, const Path& file) const {
    for (const ColourMove& move : moves_) {
        if (move.rgb == rgb && move.pictures.contains(file)) return move.colour;
    }
    return table_.colour_of(rgb);
}

const Artwork& BitmapCache::artwork(const ImageSource& source, FirstIndex first_index) {
    const Path& file = source.path;
    const std::tuple key(file, source.transparent, first_index);
    if (const auto known = artworks_.find(key); known != artworks_.end()) return known->second;

    const PictureFile picture = read(source);
    spend(picture.image.pixels.size(), file);
    const Artwork& artwork = artworks_
                                 .try_emplace(key, picture, source.transparent, first_index,
                                              [&](u32 rgb) { return colour_of(rgb, file); })
                                 .first->second;
    shown_[file].artwork = &artwork;
    findings_.scales[file] = apparent_scale(artwork.bitmap);
    findings_.warnings.insert(findings_.warnings.end(), picture.warnings.begin(),
                              picture.warnings.end());
    return artwork;
}

const Bitmap& BitmapCache::still(const Artwork& artwork, const Path& file) {
    if (artwork.frame_milliseconds.size() <= 1) return artwork.bitmap;
    const auto [frame, is_new] = first_frames_.try_emplace(&artwork);
    if (is_new) {
        frame->second = artwork.bitmap.crop(0, 0, artwork.frame_width, artwork.bitmap.height);
        findings_.warnings.push_back(fmt::format(
            "{}: has {} frames, but a map or a font uses only the first. To use them all, turn "
            "the file into a PNG with `sixty convert`",
            file.string(), artwork.frame_milliseconds.size()));
    }
    return frame->second;
}

std::map<Path, PictureColours> BitmapCache::shown_colours() const {
    std::map<Path, PictureColours> colours;
    for (const auto& [file, shown] : shown_) {
        if (!shown.areas.empty()) colours[file] = shown.artwork->colours_in(shown.areas);
    }
    return colours;
}

Colour BitmapCache::backdrop(u32 rgb) {
    findings_.backdrops.insert(rgb);
    return table_.colour_of(rgb);
}

void BitmapCache::spend(usize pixels, const Path& file) {
    constexpr usize limit = 4 * max_picture_pixels;
    if (spent_ <= limit) last_spender_ = file;
    spent_ += pixels;
    if (spent_ > limit)
        throw Error(last_spender_,
                    "takes the art past its limit of {} million pixels, counting each picture, and "
                    "each tile or cell cut from one. Use less",
                    limit / 1'000'000);
}

}  // namespace sixty
