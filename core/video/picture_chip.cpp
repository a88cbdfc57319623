#include "sixty/core/video/picture_chip.hpp"

#include "sixty/core/video/layers.hpp"
#include "sixty/core/video/sprite_layer.hpp"

namespace sixty {
namespace {

SlicePainter& slice_painter([[maybe_unused]] PixelPath path) {
#ifdef __x86_64__
    if (path == PixelPath::fastest && __builtin_cpu_supports("avx2")) return avx2::paint_slice;
    if (path != PixelPath::portable && __builtin_cpu_supports("sse4.1")) return sse4::paint_slice;
#endif
    return portable::paint_slice;
}

}  // namespace

void render(const Scene& scene, const TileCache& cache, Picture& picture, SpriteLimit limit,
            PixelPath path) {
    paint_layers(scene, cache, slice_painter(path), picture);
    paint_sprites(scene, limit, picture);
}

void render(const Scene& scene, Picture& picture, SpriteLimit limit, PixelPath path) {
    render(scene, {}, picture, limit, path);
}

void to_pixels(const Picture& picture, const PixelTable& table, u32* pixels, usize pitch,
               [[maybe_unused]] PixelPath path) {
    // A colour takes twelve byte shuffles to look up, which pays only with 256-bit vectors.
#ifdef __x86_64__
    if (path == PixelPath::fastest && __builtin_cpu_supports("avx2"))
        return avx2::to_pixels(picture, table, pixels, pitch);
#endif
    for (const PictureLine& line : picture) {
        for (usize x = 0; x < line.size(); ++x) pixels[x] = table[line[x]];
        pixels += pitch;
    }
}

}  // namespace sixty
