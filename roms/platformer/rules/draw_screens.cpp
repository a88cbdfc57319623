#include "draw.hpp"
#include "enemies/species.hpp"
#include "flow.hpp"
#include "records.hpp"

namespace sixty::platformer {
namespace {

// This is the y of the ground in the maps of the title and ending screens.
constexpr int ground_y = 208;
constexpr std::string_view controls = "A: JUMP   B: RUN";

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
        page.menu_line(0, 8, 15, "NEW GAME");
        page.menu_line(1, 8, 17, "CONTINUE ");
        write_level_number(page.world, page.text);
    } else if (page.time() % frames_per_second < 45) {
        page.text.centred(16, "PRESS START");
    }
    page.text.centred(20, controls);
    page.score_line(22, "BEST", memory.records.high_score);
    page.sprites.add(Animation::big_idle, page.time(), 2 * tile_size, ground_y);
}

void draw_card(Page& page) {
    const ConstWorld& world = page.world;
    page.paint_plain();
    write_level_number(world, page.text.at(11, 5).text("WORLD "));
    page.text.centred(8, pick(page.art.level_names, world.memory.level - 1U).text());
    const bool timed = progress_in(world.memory, world.memory.level).best_frames != 0;
    write_embers(world, page.text.at(timed ? 10 : 14, 11));
    write_best_time(world, page.text.at(14, 11));
    page.text.at(16, 17).text(icon::times).number(world.memory.lives, 2, ' ');
    draw_hero_at(world, page.sprites, Pose::run, page.time(), 112, 146);
    int row = 21;
    const auto hint = [&](bool applies, std::string_view words) {
        if (applies) page.text.centred(std::exchange(row, row + 2), words);
    };
    hint(true, controls);
    hint(world.settings.wall_jump != 0, "A ON A WALL: WALL JUMP");
    hint(world.settings.air_dash != 0, "B IN THE AIR: DASH");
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

// Each species walks on from the right, takes a bow in the middle, and walks off.
void draw_cast(Page& page) {
    constexpr int walk_frames = 18;
    constexpr int walk_speed = 8;
    const int frames = page.world.memory.mode_frames;
    const Cast cast = cast_of(page.world.rules);
    if (frames / cast_frames_a_species >= cast.count) return;
    const Object kind = cast.species[frames / cast_frames_a_species];
    const int moment = frames % cast_frames_a_species;
    const int offset = std::max(walk_frames - moment, 0) -
                       std::max(moment - (cast_frames_a_species - walk_frames), 0);
    const Enemy actor{.body = {}, .flight = {}, .kind = kind, .act = Act::walking};
    page.paint(Screen::ending, 0);
    page.text.centred(6, "THOSE SHE MET ON THE WAY");
    if (offset == 0) page.text.centred(10, enemy_names[index_of(kind)]);
    page.sprites.add(species_of(actor).picture(actor), page.time(),
                     screen_width / 2 + offset * walk_speed, ground_y, {.mirrored = true});
}

void draw_thanks(Page& page) {
    const Memory& memory = page.world.memory;
    page.paint(Screen::ending, 0);
    const FoundCount lamps = count_great_lamps(page.world);
    const FoundCount embers = count_embers(page.world);
    // A secret exit leads past a great lamp, and leaves it dark.
    const bool all_lit = lamps.found == lamps.all || page.world.tuning.flow.world_map == 0;
    page.text.centred(4, all_lit ? "EVERY LAMP IS LIT." : "A GREAT LAMP IS STILL DARK.");
    page.text.centred(6, "THANK YOU FOR PLAYING!");
    page.score_line(8, "SCORE", memory.score);
    page.score_line(10, "BEST", memory.records.high_score);
    if (embers.all > 0) write_found(page.text.at(9, 12).text("EMBERS").at(18, 12), embers);
    draw_hero_at(page.world, page.sprites, Pose::cheer, page.time(), screen_width / 2, ground_y);
}

void draw_page(Page page) {
    const Memory& memory = page.world.memory;
    switch (memory.mode) {
    case Mode::card: draw_card(page); break;
    case Mode::game_over: draw_game_over(page); break;
    case Mode::ending:
        (memory.cursor == index_of(EndingPage::cast) ? draw_cast : draw_thanks)(page);
        break;
    default: draw_title(page); break;
    }
    page.sprites.finish(memory.system.frame);
}

}  // namespace

void draw(const Cartridge& cartridge, const Memory& memory, Scene& scene) {
    const ConstWorld world(cartridge.rules(), memory);
    if (shows_level(memory.mode)) return draw_level(world, cartridge.art(), scene);

    if (memory.mode == Mode::map) {
        draw_map(world, cartridge.art(), scene);
    } else if (memory.mode == Mode::ending && memory.cursor == index_of(EndingPage::journey)) {
        draw_journey(world, cartridge.art(), scene);
    } else {
        draw_page({world, cartridge.art(), scene});
    }
    if (memory.mode != Mode::title) fade(scene, memory.mode_frames);
}

}  // namespace sixty::platformer
