#include "sixty/tools/packer/far_planes.hpp"

#include <cmath>

namespace sixty {
namespace {

constexpr int max_plane_side = 4096;

// The image is repeated downward to fill `height`.
FarPlaneRecord pack_strip(Packing& packing, const Bitmap& image, int height, const Path& file) {
    if (image.width % pattern_size != 0 || image.width > max_plane_side ||
        image.height > max_plane_side) {
        throw Error(file,
                    "is {}x{} px, but a far plane's width must be a multiple of 8, and neither "
                    "side over {}. Resize it",
                    image.width, image.height, max_plane_side);
    }
    packing.bitmaps.spend(static_cast<usize>(image.width) * height, file);
    Bitmap strip(image.width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < image.width; ++x) strip.at(x, y) = image.at(x, y % image.height);
    }
    const auto each_tile = [&](auto visit) {
        for (int y = 0; y < strip.height; y += pattern_size) {
            for (int x = 0; x < strip.width; x += pattern_size) {
                visit(x, y, strip.crop(x, y, pattern_size, pattern_size).colours());
            }
        }
    };

    PalettePlan plan("an 8x8 tile");
    each_tile([&](int x, int y, ColourSet colours) {
        plan.need(colours, [&] {
            return fmt::format("{}: the tile at pixel ({}, {})", file.string(), x, y);
        });
    });
    if (!plan.solve(packing.problems)) return {};

    PatternSet patterns;
    std::vector<FarTile> tiles;
    each_tile([&](int x, int y, ColourSet colours) {
        const u8 palette = plan.palette_for(colours);
        tiles.push_back(
            {static_cast<u16>(patterns.number(plan.pattern(strip, x, y, palette))), palette});
    });
    if (const usize count = patterns.patterns().size(); count > max_plane_patterns) {
        throw Error(
            file,
            "has {} different 8x8 patterns, {} over a far plane's limit of {}. Repeat more tiles",
            count, count - max_plane_patterns, max_plane_patterns);
    }
    return {.tiles = append(packing.draft.art.far_tiles, tiles),
            .patterns = append(packing.draft.art.far_patterns, patterns.patterns()),
            .palettes = plan.palettes(),
            .columns = static_cast<u16>(strip.width / pattern_size)};
}

FarPlaneRecord pack_layer(Packing& packing, const tiled::Map& map, const tiled::ImageLayer& layer) {
    const Bitmap& image = packing.bitmaps.get(layer.image.path, layer.image.transparent);
    int top = saturate<i16>(std::llround(layer.offset_y) - i64{map.first_row} * map.tile_height);
    int height = image.height;
    if (layer.repeat_y) {
        top = -wrap(-top, image.height);
        height = screen_height - top;
    }
    const std::pair key(&image, height);
    if (!packing.far_planes.contains(key)) {
        packing.far_planes[key] = pack_strip(packing, image, height, layer.image.path);
    }
    FarPlaneRecord plane = packing.far_planes[key];
    plane.top = static_cast<i16>(top);
    plane.left = static_cast<i16>(std::llround(layer.offset_x) % image.width);
    plane.parallax = saturate<i16>(std::llround(layer.parallax_x * 256));
    return plane;
}

}  // namespace

TableRange pack_far_planes(Packing& packing, const tiled::Map& map) {
    std::vector<FarPlaneRecord> planes;
    for (const tiled::ImageLayer& layer : map.image_layers) {
        if (!layer.visible) continue;
        packing.problems.attempt([&] { planes.push_back(pack_layer(packing, map, layer)); });
    }
    if (planes.size() > std::tuple_size_v<decltype(Scene::far_planes)>) {
        throw Error(map.file,
                    "has {} visible image layers, but the console has 3 far planes. Merge "
                    "or hide some",
                    planes.size());
    }
    return append(packing.draft.art.far_planes, planes);
}

}  // namespace sixty
