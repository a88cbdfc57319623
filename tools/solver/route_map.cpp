#include "sixty/tools/solver/route_map.hpp"

#include "sixty/core/kit/map_painter.hpp"
#include "sixty/core/kit/parallax.hpp"

namespace sixty::solver {
namespace {

// A move of more than this many pixels in one frame is taken for a doorway, and is not drawn.
constexpr int longest_step = 24;

Image draw_level(const Art& art, const MapArt& map) {
    Image image(map.columns * map.cell_size, map.rows * map.cell_size);
    for (int left = 0; left < image.width; left += screen_width) {
        const Picture picture = draw_stretch(art, map, left);
        for (int y = 0; y < std::min(image.height, screen_height); ++y) {
            for (int x = 0; x < std::min(image.width - left, screen_width); ++x) {
                image.at(left + x, y) = Rgba::opaque(colour_rgb[picture[y][x]] >> 1 & 0x7F7F7F);
            }
        }
    }
    return image;
}

void plot(Image& image, int x, int y, Rgba colour) {
    if (image.contains(x, y)) image.at(x, y) = colour;
}

void draw_line(Image& image, Point from, Point to) {
    const int length = std::max({magnitude(to.x - from.x), magnitude(to.y - from.y), 1});
    for (int step = 0; step <= length && length <= longest_step; ++step) {
        const int x = from.x + (to.x - from.x) * step / length;
        const int y = from.y + (to.y - from.y) * step / length;
        for (int corner = 0; corner < 4; ++corner)
            plot(image, x + corner % 2, y + corner / 2, route_colour);
    }
}

void draw_ring(Image& image, Point centre, Rgba colour) {
    constexpr int inner = 8;
    constexpr int outer = 11;
    for (int y = -outer; y <= outer; ++y) {
        for (int x = -outer; x <= outer; ++x) {
            const int squared = x * x + y * y;
            if (squared > inner * inner && squared < outer * outer)
                plot(image, centre.x + x, centre.y + y, colour);
        }
    }
}

}  // namespace

Picture draw_stretch(const Art& art, const MapArt& map, int left) {
    Scene scene;
    scene.banks = art.banks;
    show_far_planes(scene, art, map, 0);
    // The far planes scroll at the map's speed here, so that adjacent screens join up.
    for (FarPlane& plane : scene.far_planes) plane.scroll_x += left;
    MapPainter(scene, scene.bands[0], art, map, left, 0).paint();
    Picture picture;
    render(scene, picture);
    return picture;
}

Image draw_route_map(const Game& game, usize level, const Result& result) {
    const Art& art = game.cartridge().art();
    Image image = draw_level(art, art.maps[game.rules().level(level - 1).map]);
    for (const Point place : result.places) plot(image, place.x + 2, place.y + 2, reached_colour);
    for (usize frame = 1; frame < result.route.size(); ++frame)
        draw_line(image, result.route[frame - 1], result.route[frame]);
    draw_ring(image, result.route.back(), result.won() ? won_colour : stopped_colour);
    return image;
}

}  // namespace sixty::solver
