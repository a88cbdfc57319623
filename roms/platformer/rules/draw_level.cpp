#include "draw.hpp"
#include "sixty/core/kit/fade.hpp"
#include "sixty/core/kit/map_painter.hpp"
#include "sixty/core/kit/parallax.hpp"

namespace sixty::platformer {
namespace {

void draw_tiles(const Sight& sight, const Art& art, Scene& scene) {
    const Stage& stage = sight.stage;
    // A sprite stands in for a block while it is bumped.
    TileRing shown = stage.map;
    for (const Particle& particle : stage.particles) {
        if (particle.kind == Particle::Kind::bump)
            shown.set_kind(tile_at(particle.x), tile_at(particle.y - 1), 0);
    }
    scene.bands[1].top = tile_size;
    MapPainter(scene, scene.bands[1], art, art.maps[sight.level.map], stage.camera_x, stage.clock)
        .paint(sight.map, [&](int column, int row) { return shown.kind(column, row); });
}

void draw_status_bar(const Sight& sight, const Art& art, Scene& scene) {
    const Memory& memory = sight.memory;
    scene.bands[0] = {.top = 0, .banks = {font_bank, ram_bank}};
    TextWriter text(art, scene);
    text.clear_rows(0, 2);
    if (memory.mode == Mode::paused) {
        text.centred(1, "PAUSED");
    } else if (memory.in_demo != 0) {
        text.centred(1, memory.system.frame / frames_per_second % 2 == 0 ? "DEMO" : "PRESS START");
    } else {
        text.at(1, 1).text(icon::heart).number(memory.lives, 2);
        text.at(6, 1).text(icon::coin).number(memory.coins, 2);
        text.at(12, 1).number(memory.score, score_digits);
        write_level_number(sight, text.at(22, 1));
        const bool hurry =
            sight.stage.time <= sight.tuning.flow.hurry_time && memory.mode == Mode::playing;
        text.at(27, 1)
            .text(hurry && sight.stage.clock / 16 % 2 != 0 ? " " : icon::clock)
            .number(sight.stage.time, 3);
    }
}

// To the nearest change of scene that is faded.
int frames_from_cut(const Sight& sight) {
    const FlowTuning& tuning = sight.tuning.flow;
    const int frames = sight.memory.mode_frames;
    const int pipe = sight.hero.pipe_frames;
    if (sight.memory.mode == Mode::dying) return tuning.death_frames - frames;
    if (sight.memory.mode == Mode::tally) return tuning.tally_pause_frames - frames;
    if (pipe == 0) return INT16_MAX;
    return pipe > 0 ? pipe : sight.tuning.hero.pipe_frames + pipe;
}

}  // namespace

void write_level_number(const Sight& sight, TextWriter& text) {
    const u32 index = std::max<u32>(sight.memory.level, 1) - 1;
    const u32 in_a_world = sight.tuning.flow.levels_in_a_world;
    const u32 world = index / in_a_world + 1;
    text.number(world, world > 9 ? 2 : 1).text("-").number(index % in_a_world + 1, 1);
}

void draw_level(const Sight& sight, const Art& art, Scene& scene) {
    show_far_planes(scene, art, art.maps[sight.level.map],
                    sight.stage.camera_x - sight.stage.camera_start);
    draw_tiles(sight, art, scene);
    draw_status_bar(sight, art, scene);
    SpriteList sprites(art, scene);
    draw_actors(sight, sprites);
    sprites.finish(sight.memory.system.frame);
    fade(scene, frames_from_cut(sight));
}

}  // namespace sixty::platformer
