#include "draw.hpp"

namespace sixty::platformer {
namespace {

// A sprite stands in for a block while it is bumped, or about to crumble.
bool is_drawn_as_sprite(const LevelState& state, int column, int row) {
    const auto is_its_bump = [&](const Particle& particle) {
        return particle.kind == Particle::Kind::bump &&
               box_of_tile(column, row)
                   .contains(particle.origin.x.whole(), particle.origin.y.whole() - 1);
    };
    return std::any_of(state.particles.begin(), state.particles.end(), is_its_bump) ||
           is_cracked(state, column, row);
}

[[gnu::noinline]] Tile drawn_tile(const ConstWorld& world, int column, int row) {
    const Tile tile = world.shown_tile(column, row);
    const bool can_shake =
        tile == Tile::brick || tile == Tile::used_block || tile == Tile::crumbling;
    return can_shake && is_drawn_as_sprite(world.state, column, row) ? Tile::empty : tile;
}

// These are the kinds that a cell inside the room may be placed as, and not drawn as.
constexpr auto may_look_different = [] {
    std::array<bool, traits_of_kind.size()> table{};
    for (usize kind = 0; kind < table.size(); ++kind)
        table[kind] =
            (traits_of_kind[kind] & Trait::varies) != 0 || kind == index_of(Tile::used_block);
    return table;
}();

void draw_tiles(const ConstWorld& world, const Art& art, Scene& scene) {
    const Camera camera = world.camera();
    const bool sees_past_room = tile_at(camera.y) < world.top_row() ||
                                tile_at(camera.y + screen_height - 1) > world.bottom_row();
    MapPainter(scene, scene.bands[0], art, art.maps[world.level.map], camera, world.state.clock)
        .paint(
            world.map, [&](int column, int row) { return drawn_tile(world, column, row); },
            [=](u8 placed) { return sees_past_room || may_look_different[placed]; });
}

void draw_status_bar(const ConstWorld& world, const Art& art, Scene& scene) {
    const Memory& memory = world.memory;
    TextWriter text = status_bar(art, scene, tile_size);
    if (memory.mode == Mode::paused) {
        write_embers(world, text.at(1, 1));
        text.centred(1, world.tuning.flow.world_map != 0 ? "PAUSED - SELECT: MAP" : "PAUSED");
    } else if (memory.in_demo != 0) {
        text.centred(1, memory.system.frame / frames_per_second % 2 == 0 ? "DEMO" : "PRESS START");
    } else {
        text.at(1, 1).text(icon::heart).number(memory.lives, 2);
        text.at(6, 1).text(icon::coin).number(memory.coins, 2);
        if (world.state.ember_frames > 0 && memory.mode == Mode::playing) {
            write_embers(world, text.at(14, 1));
        } else {
            text.at(12, 1).number(memory.score, score_digits);
        }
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
                    world.state.camera_x - world.state.camera_start, world.camera().y);
    draw_tiles(world, art, scene);
    draw_light(world, art, scene);
    // At the top of a room the hero can jump in front of the status bar. Anywhere lower, it hides
    // the sprites that scroll under it.
    const bool at_top = world.camera().y == world.state.room_top;
    if (at_top) draw_status_bar(world, art, scene);
    SpriteList sprites(art, scene, world.camera());
    draw_actors(world, sprites);
    sprites.finish(world.memory.system.frame);
    if (!at_top) draw_status_bar(world, art, scene);
    world.state.sign.draw_clear_of(art, scene, world.hero_y() - world.camera().y);
    fade(scene, frames_from_cut(world));
}

}  // namespace sixty::platformer
