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
        for (int top = 0; top < image.height; top += screen_height) {
            const Picture picture = draw_map_screen(art, map, left, top);
            for (int y = 0; y < std::min(image.height - top, screen_height); ++y) {
                for (int x = 0; x < std::min(image.width - left, screen_width); ++x)
                    image.at(left + x, top + y) =
                        Rgba::opaque(colour_rgb[picture[y][x]] >> 1 & 0x7F7F7F);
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

// A stuck place gets a cross, and a checkpoint a square, so that both show where they coincide.
void draw_trap(Image& image, const Trap& trap) {
    constexpr int reach = 11;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const bool inked = trap.kind == Trap::Kind::stuck
                                   ? magnitude(magnitude(x) - magnitude(y)) <= 1
                                   : std::max(magnitude(x), magnitude(y)) >= reach - 1;
            if (inked) plot(image, trap.at.x + x, trap.at.y + y, trap_colour);
        }
    }
}

}  // namespace

Picture draw_map_screen(const Art& art, const MapArt& map, int left, int top) {
    Scene scene;
    scene.banks = art.banks;
    // The far planes keep their places in the map here, so that adjacent screens join up.
    show_far_planes(scene, art, map, 0);
    for (usize slot = 0; slot < map.far_planes.count; ++slot) {
        const usize number = map.far_planes.first + slot;
        FarPlane& plane = scene.far_planes[slot];
        plane.scroll_x += left;
        if (number >= art.far_motions.size()) continue;
        const FarPlaneMotion& motion = art.far_motions[number];
        plane.top = saturate<i16>(i64{art.far_planes[number].top} + motion.camera_y - top);
        if (motion.period != 0) plane.top = -wrap(-plane.top, motion.period);
    }
    MapPainter(scene, scene.bands[0], art, map, Camera{left, top}, 0).paint();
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
    for (const Trap& trap : result.traps) draw_trap(image, trap);
    return image;
}

}  // namespace sixty::solver
