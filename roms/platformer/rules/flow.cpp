#include "sixty/roms/platformer/rules/flow.hpp"

#include "sixty/roms/platformer/rules/hero.hpp"

namespace sixty::platformer {
namespace {

auto column_source(const World& world) {
    return [&world](int column) {
        TileRing::Column cells{};
        for (int row = 0; row < TileRing::rows; ++row) cells[row] = world.map.kind(column, row);
        return cells;
    };
}

void place_camera(World& world, int x) {
    const int last = std::max(world.map.columns * tile_size - screen_width, 0);
    world.memory.camera_x = static_cast<u16>(std::clamp(x, 0, last));
}

void enter_mode(Memory& memory, Mode mode) {
    memory.mode = mode;
    memory.mode_frames = 0;
}

void enter_level(const Rules& rules, Memory& memory, usize level) {
    memory.level = static_cast<u8>(std::clamp<usize>(level, 1, rules.levels.size()));
    World world(rules, memory);
    memory.hero = {};
    for (const ObjectRecord& object : world.map.objects) {
        const Box box = box_of(object);
        if (is(object, Object::start))
            memory.hero.body = {pixels(box.centre_x()), pixels(box.bottom)};
    }
    place_camera(world, memory.hero.body.x.whole() - world.tuning.camera.match_from);
    memory.camera_start = memory.camera_x;
    memory.map.fill(memory.camera_x, column_source(world));
    memory.clock = 0;
    memory.system.play_level_song(song_names, memory.level);
    enter_mode(memory, Mode::playing);
}

void play(World& world, Pad held, Pad pressed) {
    Memory& memory = world.memory;
    ++memory.clock;
    const int before = memory.hero.body.x.whole();
    move_hero(world, held, pressed);
    const int after = memory.hero.body.x.whole();
    place_camera(world, memory.camera_x + camera_step(world.tuning.camera, after - memory.camera_x,
                                                      after - before, true));
    memory.map.follow(memory.camera_x, column_source(world));
}

bool touches_goal(const World& world) {
    const Box hero = world.memory.hero.body.box(hero_size(world));
    return std::ranges::any_of(world.map.objects, [&](const ObjectRecord& object) {
        return is(object, Object::goal) && box_of(object).overlaps(hero);
    });
}

}  // namespace

void start(const Rules& rules, Memory& memory) {
    enter_level(rules, memory, memory.system.start_level);
}

void update(const Rules& rules, Memory& memory) {
    World world(rules, memory);
    const Pad pressed = memory.system.pressed();
    ++memory.mode_frames;
    if (memory.mode == Mode::cleared) {
        play(world, {}, {});
        if (memory.hero.pose == Pose::idle) memory.hero.pose = Pose::cheer;
        if (memory.mode_frames >= world.tuning.clear_frames) {
            enter_level(rules, memory, memory.level % rules.levels.size() + 1);
        }
    } else if (pressed.has(Button::start)) {
        enter_mode(memory, memory.mode == Mode::paused ? Mode::playing : Mode::paused);
        memory.system.pause_song(memory.mode == Mode::paused);
        memory.system.play_effect(Sound::pause);
    } else if (memory.mode != Mode::paused) {
        play(world, memory.system.held(), pressed);
        if (touches_goal(world)) {
            memory.levels_cleared = saturate<u16>(memory.levels_cleared + 1);
            enter_mode(memory, Mode::cleared);
            memory.system.play_song(Song::clear);
        } else if (memory.hero.body.box(hero_size(world)).top > screen_height + tile_size) {
            enter_level(rules, memory, memory.level);
        }
    }
}

Outcome outcome(const Memory& memory) {
    return memory.levels_cleared > 0 ? Outcome::won : Outcome::playing;
}

}  // namespace sixty::platformer
