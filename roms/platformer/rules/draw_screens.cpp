#include "draw.hpp"
#include "flow.hpp"

namespace sixty::platformer {
namespace {

// This is the y of the ground in the maps of the title and ending screens.
constexpr int ground_y = 208;

struct Page {
    const ConstWorld& world;
    const Art& art;
    Scene& scene;
    TextWriter text{art, scene};
    SpriteList sprites{art, scene};

    u32 time() const { return world.memory.system.frame; }

    void paint(Screen screen, int drift) { paint_screen(art, scene, screen, time(), drift); }

    // Sets up a blank screen for text, in the title screen's colours.
    void paint_plain() {
        const MapArt& title = art.screens[index_of(Screen::title)];
        scene.backdrop = title.backdrop;
        scene.bands[0].banks[0] = font_bank;
        scene.background_palettes = title.palettes;
    }

    void menu_line(int line, int column, int row, std::string_view label) {
        const bool chosen = (world.memory.cursor != 0) == (line != 0);
        text.at(column, row).text(chosen ? icon::cursor : " ").text(" ").text(label);
    }

    void score_line(int row, std::string_view label, u32 score) {
        text.at(9, row).text(label).at(16, row).number(score, score_digits);
    }
};

void draw_title(Page& page) {
    const Memory& memory = page.world.memory;
    page.paint(Screen::title, static_cast<int>(page.time() / 2));
    if (const int row = page.world.tuning.flow.title_row)
        page.text.centred(row, page.art.header[0].title.text());
    if (furthest_level(page.world.rules, memory) > 1) {
        page.menu_line(0, 8, 17, "NEW GAME");
        page.menu_line(1, 8, 19, "CONTINUE ");
        write_level_number(page.world, page.text);
    } else if (page.time() % frames_per_second < 45) {
        page.text.centred(18, "PRESS START");
    }
    page.score_line(22, "BEST", memory.records.high_score);
    page.sprites.add(Animation::big_idle, page.time(), 2 * tile_size, ground_y);
}

void draw_card(Page& page) {
    const ConstWorld& world = page.world;
    page.paint_plain();
    write_level_number(world, page.text.at(11, 8).text("WORLD "));
    page.text.centred(11, pick(page.art.level_names, world.memory.level - 1U).text());
    page.text.at(16, 17).text(icon::times).number(world.memory.lives, 2, ' ');
    draw_hero_at(world, page.sprites, Pose::run, page.time(), 112, 146);
    if (world.settings.wall_jump != 0) page.text.centred(22, "A ON A WALL: WALL JUMP");
    if (world.settings.air_dash != 0) page.text.centred(24, "B IN THE AIR: DASH");
}

void draw_game_over(Page& page) {
    const Memory& memory = page.world.memory;
    page.paint_plain();
    page.text.centred(7, "GAME OVER");
    page.sprites.add(Animation::big_crouch, page.time(), screen_width / 2, 104);
    page.score_line(15, "SCORE", memory.score);
    page.score_line(17, "BEST", memory.records.high_score);
    if (memory.mode_frames < page.world.tuning.flow.card_frames) return;
    page.menu_line(0, 10, 21, "CONTINUE");
    page.menu_line(1, 10, 23, "END");
}

void draw_ending(Page& page) {
    const Memory& memory = page.world.memory;
    page.paint(Screen::ending, 0);
    page.text.centred(4, "EVERY LAMP IS LIT.").centred(6, "THANK YOU FOR PLAYING!");
    page.score_line(10, "SCORE", memory.score);
    page.score_line(12, "BEST", memory.records.high_score);
    draw_hero_at(page.world, page.sprites, Pose::cheer, page.time(), screen_width / 2, ground_y);
}

}  // namespace

void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene) {
    const ConstWorld world(cartridge.rules(), memory);
    if (shows_level(memory.mode)) return draw_level(world, cartridge.art(), scene);

    Page page{world, cartridge.art(), scene};
    switch (memory.mode) {
    case Mode::card: draw_card(page); break;
    case Mode::game_over: draw_game_over(page); break;
    case Mode::ending: draw_ending(page); break;
    default: draw_title(page); break;
    }
    page.sprites.finish(memory.system.frame);
    if (memory.mode != Mode::title) fade(scene, memory.mode_frames);
}

}  // namespace sixty::platformer
