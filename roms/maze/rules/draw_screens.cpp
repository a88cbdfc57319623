#include "draw.hpp"

namespace sixty::maze {
namespace {

constexpr int score_digits = 7;
constexpr int top_text_row = 1;
constexpr int bottom_text_row = rows - 2;
constexpr int bottom_row_y = screen_height - GridCell::size;

void draw_title(const ConstWorld& world, const Art& art, Scene& scene, SpriteList& sprites) {
    static constexpr auto cast =
        std::to_array<std::string_view>({"STING", "DECOY", "FLANK", "DRIFT"});
    const u32 time = world.memory.system.frame;
    const MapArt& map = art.screens[index_of(Screen::title)];
    show_far_planes(scene, art, map, static_cast<int>(time / 2));
    MapPainter(scene, scene.bands[0], art, map, 0, time).paint();

    TextWriter text(art, scene);
    for (usize role = 0; role < ghost_count; ++role) {
        const int column = 3 + 7 * static_cast<int>(role);
        const int middle =
            column * GridCell::size + static_cast<int>(cast[role].size()) * GridCell::size / 2;
        sprites.add(ghost_animation(role, static_cast<Heading>((time / 90 + role) % 4)), time,
                    middle, 124);
        text.at(column, 17).text(cast[role]);
    }
    if (time % frames_per_second < 45) text.centred(21, "PRESS START");
    sprites.add(Animation::hero_right, time / 2, 64, 172);
    sprites.add(Animation::puffed_left, time / 2, 184, 172);
    text.at(10, 24).text("BEST ").number(world.memory.high_score, score_digits);
}

std::string_view message_of(const Memory& memory) {
    if (memory.mode == Mode::ready) return "READY!";
    if (memory.mode == Mode::paused) return "PAUSED";
    return memory.mode == Mode::game_over ? "GAME  OVER" : "";
}

// Scroll bands move the top and bottom lines of text off the tile grid, to centre each in its 16 px
// margin.
void centre_text_lines(Scene& scene) {
    const Band maze = scene.bands[0];
    const auto showing = [&](u8 top, int line) {
        return Band{top, 0, static_cast<u16>(wrap(line - top, screen_height)), maze.banks};
    };
    constexpr int blank_line = 0;
    scene.bands = {showing(0, 4), showing(12, blank_line), showing(16, 16),
                   showing(224, blank_line), showing(228, 224)};
}

void draw_display(const ConstWorld& world, const Art& art, Scene& scene, SpriteList& sprites) {
    const Memory& memory = world.memory;
    TextWriter text(art, scene);
    centre_text_lines(scene);
    text.at(1, top_text_row).text("SCORE ").number(memory.score, score_digits);
    text.at(19, top_text_row).text("BEST ").number(memory.high_score, score_digits);
    text.centred(world.layout.bonus.cell().row, message_of(memory));
    if (memory.in_demo != 0) {
        text.centred(bottom_text_row, "DEMO - PRESS START");
        return;
    }
    text.at(19, bottom_text_row).text("LEVEL").number(memory.level, 4, ' ');
    sprites.add(Animation::bonus, world.settings.bonus, 240, bottom_row_y);
    // At most three spare lives are drawn: with the bonus item, they reach the scanline's sprite
    // limit.
    for (int spare = 1; spare < static_cast<int>(std::min(memory.lives, 4U)); ++spare)
        sprites.add(Animation::hero_right, 0, spare * 16, bottom_row_y);
}

void draw_maze(const ConstWorld& world, const Art& art, Scene& scene) {
    const Memory& memory = world.memory;
    const MapArt& map = art.maps[world.maze.map];
    show_far_planes(scene, art, map, 0);
    MapPainter(scene, scene.bands[0], art, map, 0, memory.system.frame)
        .paint(world.rules.map(world.maze), [&](int column, int row) {
            return static_cast<u8>(memory.map[number_of({column, row})]);
        });
    // A cleared maze pulses a shade brighter, under three times a second.
    if (memory.mode == Mode::cleared && memory.mode_frames / 12 % 2 != 0) {
        for (Colour& colour : scene.background_palettes) {
            if (colour < 0x30 && colour % 16 < 0x0D) colour += 0x10;
        }
    }
}

}  // namespace

void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene) {
    const ConstWorld world(cartridge.rules(), memory);
    const Art& art = cartridge.art();
    SpriteList sprites(art, scene);
    if (memory.mode == Mode::title) {
        draw_title(world, art, scene, sprites);
    } else {
        draw_maze(world, art, scene);
        draw_actors(world, sprites);
        draw_display(world, art, scene, sprites);
    }
    sprites.finish(memory.system.frame);
}

}  // namespace sixty::maze
