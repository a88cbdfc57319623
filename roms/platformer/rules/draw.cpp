#include "sixty/roms/platformer/rules/draw.hpp"

#include "sixty/core/kit/map_painter.hpp"
#include "sixty/core/kit/parallax.hpp"
#include "sixty/core/kit/sprite_list.hpp"
#include "sixty/core/kit/text.hpp"
#include "sixty/roms/platformer/rules/schema.hpp"

namespace sixty::platformer {
namespace {

void draw_status_bar(const Art& art, const Memory& memory, Scene& scene) {
    scene.bands[0] = {.top = 0, .banks = {font_bank, ram_bank}};
    std::string_view message = pick(art.level_names, memory.level - 1U).text();
    if (memory.mode == Mode::paused) message = "PAUSED";
    if (memory.mode == Mode::cleared) message = "WELL DONE!";
    TextWriter(art, scene).clear_rows(0, 2).centred(1, message);
}

}  // namespace

void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene) {
    const Art& art = cartridge.art();
    const LevelRecord& level = cartridge.rules().level(memory.level - 1U);
    const MapArt& map = art.maps[level.map];

    show_far_planes(scene, art, map, memory.camera_x - memory.camera_start);
    scene.bands[1].top = tile_size;
    MapPainter(scene, scene.bands[1], art, map, memory.camera_x, memory.clock)
        .paint(cartridge.rules().map(level),
               [&](int column, int row) { return memory.map.kind(column, row); });
    draw_status_bar(art, memory, scene);

    const Hero& hero = memory.hero;
    SpriteList sprites(art, scene);
    sprites.add(static_cast<Animation>(hero.pose),
                hero.pose == Pose::run ? hero.stride / 16 : hero.pose_frames,
                hero.body.x.whole() - memory.camera_x, hero.body.y.whole(),
                {.mirrored = hero.runner.facing < 0});
    sprites.finish(memory.clock);
}

}  // namespace sixty::platformer
