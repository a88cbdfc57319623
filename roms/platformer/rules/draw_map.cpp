// Draws the world map, both for choosing a level and for the journey home in the ending.
#include <bit>

#include "draw.hpp"
#include "flow.hpp"
#include "records.hpp"
#include "world_map.hpp"

namespace sixty::platformer {
namespace {

constexpr int caption_height = 40;

LevelMap map_of(const Rules& rules, usize level) {
    return rules.map(rules.level(level - 1));
}

bool ends_a_world(const ConstWorld& world, usize level) {
    return level % world.tuning.flow.levels_in_a_world == 0;
}

Animation marker_of(const ConstWorld& world, usize level) {
    const Progress progress = progress_in(world.memory, level);
    const LevelMap map = map_of(world.rules, level);
    if (progress.exits == 0) return Animation::map_level;
    const bool complete = progress.embers == all_embers(map) && progress.exits == all_exits(map);
    return complete ? Animation::map_complete : Animation::map_cleared;
}

// Draws the map round the hero, and returns a writer for the caption above it.
TextWriter draw_land(const ConstWorld& world, const Art& art, Scene& scene, const Body& hero,
                     int heading) {
    const Memory& memory = world.memory;
    const u32 time = memory.system.frame;
    const MapArt& land = art.screens[index_of(Screen::map)];
    const Camera camera =
        Camera::centred_on(hero.x.whole(), hero.y.whole())
            .within({0, 0, land.columns * land.cell_size, land.rows * land.cell_size});
    show_far_planes(scene, art, land, camera.x, camera.y);
    MapPainter(scene, scene.bands[0], art, land, camera, time).paint();

    SpriteList sprites(art, scene, camera);
    sprites.add(heading == 0 ? Animation::hero_idle : Animation::hero_run, 2 * time, hero,
                {.mirrored = heading < 0});
    sprites.pin();
    for (usize level = 1; level <= world.rules.levels.size(); ++level) {
        const Body spot = map_spot(world.rules, level);
        if (!camera.view().grown(2 * tile_size).contains(spot.x.whole(), spot.y.whole())) continue;
        if (std::cmp_less_equal(level, furthest_level(world.rules, memory)))
            sprites.add(marker_of(world, level), time, spot);
        if (ends_a_world(world, level)) {
            sprites.add(progress_in(memory, level).exits != 0 ? Animation::map_lamp_lit
                                                              : Animation::map_lamp,
                        time, spot);
        }
    }
    sprites.finish(time);
    return status_bar(art, scene, caption_height, BarFill::dark);
}

int heading_between(const Rules& rules, usize from, usize to) {
    return map_spot(rules, to).x < map_spot(rules, from).x ? -1 : 1;
}

}  // namespace

FoundCount count_embers(const ConstWorld& world) {
    FoundCount embers;
    for (usize level = 1; level <= world.rules.levels.size(); ++level) {
        const u8 all = all_embers(map_of(world.rules, level));
        embers.found += std::popcount<u8>(progress_in(world.memory, level).embers & all);
        embers.all += std::popcount(all);
    }
    return embers;
}

FoundCount count_great_lamps(const ConstWorld& world) {
    FoundCount lamps;
    for (usize level = 1; level <= world.rules.levels.size(); ++level) {
        if (!ends_a_world(world, level) || level > world.memory.records.progress.size()) continue;
        lamps.found += progress_in(world.memory, level).exits != 0 ? 1 : 0;
        ++lamps.all;
    }
    return lamps;
}

void write_found(TextWriter& text, FoundCount count) {
    const int digits = count.all > 99 ? 3 : count.all > 9 ? 2 : 1;
    text.number(count.found, digits, ' ').text("/").number(count.all, digits);
}

void write_embers(const ConstWorld& world, TextWriter& text) {
    const u8 found = progress_in(world.memory, world.memory.level).embers;
    for (u32 bit = 1; bit <= all_embers(world.map); bit *= 2)
        text.text((found & bit) != 0 ? icon::ember : icon::no_ember);
}

void write_best_time(const ConstWorld& world, TextWriter& text) {
    const u32 frames = progress_in(world.memory, world.memory.level).best_frames;
    const u32 seconds = frames / frames_per_second;
    if (frames == 0) return;
    text.text(icon::clock).number(seconds / 60, seconds < 600 ? 1 : 2).text(":");
    text.number(seconds % 60, 2).text(".");
    text.number(frames % frames_per_second * 100 / frames_per_second, 2);
}

void draw_map(const ConstWorld& world, const Art& art, Scene& scene) {
    const Memory& memory = world.memory;
    const int length = walk_length(world.rules, memory);
    TextWriter text = draw_land(
        world, art, scene,
        between_spots(world.rules, memory.walk_from, memory.level, memory.walk_frames, length),
        memory.walk_frames < length ? heading_between(world.rules, memory.walk_from, memory.level)
                                    : 0);
    write_level_number(world, text.at(1, 1));
    text.text(" ").text(pick(art.level_names, memory.level - 1U).text());
    write_embers(world, text.at(1, 3));
    write_best_time(world, text.at(5, 3));
    const u8 exits = progress_in(memory, memory.level).exits;
    // Clearing a level is what gives away that it has a second exit.
    if (exits != 0 && std::popcount(all_exits(world.map)) > 1)
        write_found(text.at(15, 3).text("EXIT "), {std::popcount(exits), 2});
    if (const FoundCount embers = count_embers(world); embers.all > 0)
        write_found(text.at(25, 3).text(icon::ember), embers);
}

void draw_journey(const ConstWorld& world, const Art& art, Scene& scene) {
    const int frames = world.memory.mode_frames;
    const int from =
        std::max(static_cast<int>(world.rules.levels.size()) - frames / journey_frames_a_level, 1);
    const int to = std::max(from - 1, 1);
    TextWriter text =
        draw_land(world, art, scene,
                  between_spots(world.rules, from, to, frames % journey_frames_a_level,
                                journey_frames_a_level),
                  from == to ? 0 : heading_between(world.rules, from, to));
    text.centred(1, "THE DARK IS BEATEN.");
    text.centred(3, from == to ? "HOME AT LAST." : "THE LAMPS LIGHT THE WAY HOME.");
}

}  // namespace sixty::platformer
