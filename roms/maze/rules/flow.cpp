#include "flow.hpp"

#include "round.hpp"

namespace sixty::maze {
namespace {

void enter(Memory& memory, Mode mode) {
    memory.mode = mode;
    memory.mode_frames = 0;
}

void enter(Memory& memory, Mode mode, Song song) {
    enter(memory, mode);
    memory.system.play_song(song);
}

void show_title(Memory& memory) {
    memory.in_demo = 0;
    enter(memory, Mode::title, Song::title);
}

void new_game(const Rules& rules, Memory& memory, u32 level) {
    memory.level = saturate<u16>(std::max(level, 1U));
    memory.lives = rules.tuning<Tuning>().lives;
    memory.score = 0;
    begin_level(rules, memory);
    enter(memory, Mode::playing);
}

void run_title(World& world, Pad pressed) {
    Memory& memory = world.memory;
    if (pressed.has(Button::start) || pressed.has(Button::a)) {
        new_game(world.rules, memory, 1);
        memory.system.set_outcome(Outcome::playing);
        enter(memory, Mode::ready, Song::ready);
    } else if (memory.mode_frames >= world.tuning.title_frames && !world.rules.demo.empty()) {
        new_game(world.rules, memory, world.rules.header[0].demo_level);
        memory.in_demo = 1;
        memory.demo = {};
    }
}

void run_demo(World& world, Pad pressed) {
    DemoPlayer& demo = world.memory.demo;
    if (pressed != Pad{} || demo.over(world.rules)) return show_title(world.memory);
    const Pad demo_pressed = demo.advance(world.rules);
    if (play_round(world, demo.pad, demo_pressed) != Mode::playing) show_title(world.memory);
}

void run_play(World& world, Pad pressed) {
    Memory& memory = world.memory;
    if (pressed.has(Button::start)) {
        enter(memory, memory.mode == Mode::paused ? Mode::playing : Mode::paused);
        memory.system.pause_song(memory.mode == Mode::paused);
        world.play(Sound::pause);
        return;
    }
    if (memory.mode == Mode::paused) return;
    const Mode next = play_round(world, memory.system.held(), pressed);
    if (next == Mode::dying) {
        enter(memory, next);
        memory.system.stop_song();
    } else if (next == Mode::cleared) {
        enter(memory, next, Song::clear);
        if (memory.level == memory.system.start_level || memory.level == world.rules.levels.size())
            memory.system.set_outcome(Outcome::won);
    }
}

void run_death(World& world) {
    Memory& memory = world.memory;
    if (memory.mode_frames == world.tuning.death_pause_frames) memory.system.play_song(Song::death);
    if (memory.mode_frames < world.tuning.death_pause_frames + world.tuning.death_frames) return;
    memory.lives = saturate<u8>(i64{memory.lives} - 1);
    if (memory.lives > 0) {
        begin_round_after_death(world);
        enter(memory, Mode::ready, Song::ready);
    } else {
        memory.system.set_outcome(Outcome::lost);
        enter(memory, Mode::game_over, Song::game_over);
    }
}

void next_level(World& world) {
    Memory& memory = world.memory;
    // Before the level number overflows, it steps back by the number of mazes, which keeps their
    // order.
    if (memory.level == UINT16_MAX)
        memory.level = static_cast<u16>(memory.level - world.rules.levels.size());
    ++memory.level;
    begin_level(world.rules, memory);
    enter(memory, Mode::ready, Song::ready);
}

}  // namespace

void start(const Rules& rules, Memory& memory) {
    if (memory.system.start_level == 0) return show_title(memory);
    new_game(rules, memory, memory.system.start_level);
}

void update(const Rules& rules, Memory& memory) {
    World world(rules, memory);
    const Pad pressed = memory.system.pressed();
    memory.mode_frames = saturate<u16>(memory.mode_frames + 1);
    if (memory.in_demo != 0) return run_demo(world, pressed);
    switch (memory.mode) {
    case Mode::ready:
        world.round.hero.turns.read(memory.system.held(), pressed, world.round.hero.mover.heading);
        if (memory.mode_frames >= world.tuning.ready_frames) enter(memory, Mode::playing);
        break;
    case Mode::playing:
    case Mode::paused: run_play(world, pressed); break;
    case Mode::dying: run_death(world); break;
    case Mode::cleared:
        if (memory.mode_frames >= world.tuning.clear_frames) next_level(world);
        break;
    case Mode::game_over:
        if (memory.mode_frames >= world.tuning.game_over_frames) show_title(memory);
        break;
    default: run_title(world, pressed); break;
    }
}

}  // namespace sixty::maze
