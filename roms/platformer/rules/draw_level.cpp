#include "draw.hpp"

namespace sixty::platformer {
namespace {

void draw_tiles(const ConstWorld& world, const Art& art, Scene& scene) {
    const LevelState& state = world.state;
    // A sprite stands in for a block while it is bumped.
    TileRing shown = state.map;
    for (const Particle& particle : state.particles) {
        if (particle.kind == Particle::Kind::bump)
            shown.set_kind(tile_at(particle.x), tile_at(particle.y - 1), 0);
    }
    scene.bands[1].top = tile_size;
    MapPainter(scene, scene.bands[1], art, art.maps[world.level.map], state.camera_x, state.clock)
        .paint(world.map, [&](int column, int row) { return shown.kind(column, row); });
}

void draw_status_bar(const ConstWorld& world, const Art& art, Scene& scene) {
    const Memory& memory = world.memory;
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
        write_level_number(world, text.at(22, 1));
        const bool hurry =
            world.state.time <= world.tuning.flow.hurry_time && memory.mode == Mode::playing;
        text.at(27, 1)
            .text(hurry && world.state.clock / 16 % 2 != 0 ? " " : icon::clock)
            .number(world.state.time, 3);
    }
}

// Returns the number of frames to or from the nearest scene change, which drives the fade.
int frames_from_cut(const ConstWorld& world) {
    const FlowTuning& tuning = world.tuning.flow;
    const int frames = world.memory.mode_frames;
    const int pipe = world.hero.pipe_frames;
    if (world.memory.mode == Mode::dying) return tuning.death_frames - frames;
    if (world.memory.mode == Mode::tally) return tuning.tally_pause_frames - frames;
    if (pipe == 0) return INT16_MAX;
    return pipe > 0 ? pipe : world.tuning.hero.pipe_frames + pipe;
}

}  // namespace

void write_level_number(const ConstWorld& world, TextWriter& text) {
    const u32 index = std::max<u32>(world.memory.level, 1) - 1;
    const u32 in_a_world = world.tuning.flow.levels_in_a_world;
    const u32 world_number = index / in_a_world + 1;
    text.number(world_number, world_number > 9 ? 2 : 1).text("-").number(index % in_a_world + 1, 1);
}

void draw_level(const ConstWorld& world, const Art& art, Scene& scene) {
    show_far_planes(scene, art, art.maps[world.level.map],
                    world.state.camera_x - world.state.camera_start);
    draw_tiles(world, art, scene);
    draw_status_bar(world, art, scene);
    SpriteList sprites(art, scene);
    draw_actors(world, sprites);
    sprites.finish(world.memory.system.frame);
    fade(scene, frames_from_cut(world));
}

}  // namespace sixty::platformer
