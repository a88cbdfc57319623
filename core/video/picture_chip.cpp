#include "sixty/core/video/picture_chip.hpp"

#include "sixty/core/video/layers.hpp"
#include "sixty/core/video/pixel_changes.hpp"
#include "sixty/core/video/sprite_layer.hpp"

namespace sixty {
namespace {

struct Painters {
    SlicePainter* slice;
    SpritePainter* sprites;
};

Painters painters_for([[maybe_unused]] PixelPath path) {
#ifdef __x86_64__
    if (path == PixelPath::fastest && __builtin_cpu_supports("avx2"))
        return {avx2::paint_slice, avx2::paint_clipped_sprites};
    if (path != PixelPath::portable && __builtin_cpu_supports("sse4.1"))
        return {sse4::paint_slice, sse4::paint_clipped_sprites};
#endif
    return {portable::paint_slice, portable::paint_clipped_sprites};
}

// Converts what differs from `before`, or everything if that is null.
void convert(const Picture& picture, const PixelTable& table, u32* pixels, usize pitch,
             const Picture* before, [[maybe_unused]] PixelPath path) {
    // A colour takes twelve byte shuffles to look up, which pays only with 256-bit vectors.
#ifdef __x86_64__
    if (path == PixelPath::fastest && __builtin_cpu_supports("avx2"))
        return avx2::convert(picture, table, pixels, pitch, before);
#endif
    constexpr usize run = 32;
    for (usize y = 0; y < screen_height; ++y, pixels += pitch) {
        for (usize left = 0; left < screen_width; left += run) {
            if (before != nullptr && std::memcmp(&picture[y][left], &(*before)[y][left], run) == 0)
                continue;
            for (usize x = left; x < left + run; ++x) pixels[x] = table[picture[y][x]];
        }
    }
}

}  // namespace

void render(const Scene& scene, const TileCache& cache, Picture& picture, SpriteLimit limit,
            PixelPath path) {
    const Painters painters = painters_for(path);
    paint_layers(scene, cache, *painters.slice, picture);
    paint_sprites(scene, limit, *painters.sprites, picture);
}

void render(const Scene& scene, Picture& picture, SpriteLimit limit, PixelPath path) {
    render(scene, {}, picture, limit, path);
}

void to_pixels(const Picture& picture, const PixelTable& table, u32* pixels, usize pitch,
               PixelPath path) {
    convert(picture, table, pixels, pitch, nullptr, path);
}

void update_pixels(const Picture& before, const Picture& picture, const PixelTable& table,
                   u32* pixels, usize pitch, PixelPath path) {
    convert(picture, table, pixels, pitch, &before, path);
}

}  // namespace sixty
