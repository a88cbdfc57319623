#include "flow.hpp"

#include "hero.hpp"
#include "level.hpp"
#include "records.hpp"
#include "rewards.hpp"
#include "world_map.hpp"

namespace sixty::platformer {
namespace {

// Returns whether the hero has fallen so far that even a big one is entirely off the screen.
bool is_below_screen(const World& world) {
    return world.hero_y() >= world.camera().view().bottom + 2 * tile_size - 1;
}

void enter(Memory& memory, Mode mode) {
    memory.mode = mode;
    memory.mode_frames = 0;
    memory.cursor = 0;
}

void show_title(const Rules& rules, Memory& memory) {
    enter(memory, Mode::title);
    memory.in_demo = 0;
    memory.level = static_cast<u8>(furthest_level(rules, memory));
    memory.system.play_song(Song::title);
}

void show_card(Memory& memory) {
    enter(memory, Mode::card);
    memory.system.stop_song();
}

void go_to_level(const Rules& rules, Memory& memory, usize level) {
    memory.level = static_cast<u8>(std::clamp<usize>(level, 1, rules.levels.size()));
    memory.checkpoint = 0;
    memory.level_frames = 0;
}

// On the map, she walks to `level` from the one that she was in.
void show_map(World& world, usize level) {
    Memory& memory = world.memory;
    memory.walk_from = memory.level;
    memory.walk_frames = 0;
    go_to_level(world.rules, memory, level);
    enter(memory, Mode::map);
    memory.system.play_song(Song::map);
}

void new_game(const Rules& rules, Memory& memory, usize level) {
    go_to_level(rules, memory, level);
    memory.lives = static_cast<u8>(rules.tuning<Tuning>().flow.lives);
    memory.power = Power::small;
    memory.score = 0;
    memory.coins = 0;
}

void play_again_from(World& world, usize level) {
    new_game(world.rules, world.memory, level);
    world.memory.system.set_outcome(Outcome::playing);
    show_card(world.memory);
}

// Moves the cursor of a two-line menu. Returns whether the player confirmed the selected line.
bool use_menu(World& world, Pad pressed, bool has_second_line) {
    if (has_second_line && (pressed.vertical() != 0 || pressed.has(Button::select))) {
        world.memory.cursor = world.memory.cursor == 0 ? 1 : 0;
        world.play(Sound::select);
    }
    return pressed.has(Button::start) || pressed.has(Button::a);
}

[[gnu::cold, gnu::noinline]] void run_title(World& world, Pad pressed) {
    Memory& memory = world.memory;
    const int furthest = furthest_level(world.rules, memory);
    if (pressed != Pad{}) memory.mode_frames = std::min<u16>(memory.mode_frames, frames_per_second);
    const bool has_map = world.tuning.flow.world_map != 0;
    if (memory.cursor != 0 && pressed.horizontal() != 0 && !has_map) {
        memory.level = static_cast<u8>(wrap(memory.level - 1 + pressed.horizontal(), furthest) + 1);
        world.play(Sound::select);
    }
    if (use_menu(world, pressed, furthest > 1)) {
        const bool continuing = memory.cursor != 0;
        play_again_from(world, continuing ? memory.level : 1);
        if (continuing && has_map) show_map(world, memory.level);
    } else if (memory.mode_frames >= world.tuning.flow.title_frames && !world.rules.demo.empty()) {
        new_game(world.rules, memory, world.rules.header[0].demo_level);
        memory.in_demo = 1;
        memory.demo = {};
        begin_level(world.rules, memory);
    }
}

[[gnu::cold, gnu::noinline]] void run_demo(World& world, Pad pressed) {
    Memory& memory = world.memory;
    if (pressed != Pad{} || memory.mode != Mode::playing || memory.demo.over(world.rules))
        return show_title(world.rules, memory);
    const Pad demo_pressed = memory.demo.advance(world.rules);
    play_level(world, memory.demo.pad, demo_pressed);
}

void run_play(World& world, Pad pressed) {
    Memory& memory = world.memory;
    if (pressed.has(Button::start)) {
        enter(memory, memory.mode == Mode::paused ? Mode::playing : Mode::paused);
        memory.system.pause_song(memory.mode == Mode::paused);
        world.play(Sound::pause);
    } else if (memory.mode == Mode::playing) {
        count_up(memory.level_frames);
        play_level(world, memory.system.held(), pressed);
    } else if (pressed.has(Button::select) && world.tuning.flow.world_map != 0) {
        memory.system.pause_song(false);
        show_map(world, memory.level);
    }
    if (memory.mode != Mode::cleared) return;
    if (memory.level == memory.system.start_level) memory.system.set_outcome(Outcome::won);
    record_exit(world);
}

[[gnu::noinline]] void run_death(World& world) {
    Memory& memory = world.memory;
    const FlowTuning& tuning = world.tuning.flow;
    age_particles(world);
    // A hero who fell into a pit skips the death hop, so that she does not reappear.
    if (memory.mode_frames > tuning.death_pause_frames && !is_below_screen(world)) {
        world.hero.body.y +=
            world.hero.flight.advance(world.tuning.enemies.gravity, world.tuning.enemies.fall_cap);
    }
    if (memory.mode_frames < tuning.death_frames) return;
    memory.lives = saturate<u8>(memory.lives - 1);
    if (memory.lives > 0) return show_card(memory);
    enter(memory, Mode::game_over);
    memory.system.set_outcome(Outcome::lost);
    memory.system.play_song(Song::game_over);
}

[[gnu::noinline]] void celebrate(World& world) {
    ++world.state.clock;
    age_particles(world);
    if (world.hero.pose != Pose::cheer && !is_below_screen(world)) move_hero(world, {}, {});
    if (world.hero.flight.grounded()) set_pose(world.hero, Pose::cheer);
}

void show_ending(World& world) {
    Memory& memory = world.memory;
    enter(memory, Mode::ending);
    if (world.tuning.flow.world_map == 0) memory.cursor = index_of(EndingPage::thanks);
    memory.system.set_outcome(Outcome::won);
    memory.system.play_song(Song::ending);
}

[[gnu::noinline]] void run_tally(World& world) {
    Memory& memory = world.memory;
    celebrate(world);
    if (world.state.time > 0) {
        const int ticks = std::min<int>(world.state.time, world.tuning.flow.tally_rate);
        world.state.time = static_cast<u16>(world.state.time - ticks);
        add_points(world, ticks * world.tuning.score.time_points);
        if (world.state.clock % 4 == 0) world.play(Sound::tally);
        memory.mode_frames = 0;
    } else if (memory.mode_frames < world.tuning.flow.tally_pause_frames) {
        return;
    } else if (next_level(world) > world.rules.levels.size()) {
        show_ending(world);
    } else if (world.tuning.flow.world_map != 0) {
        show_map(world, next_level(world));
    } else {
        go_to_level(world.rules, memory, next_level(world));
        show_card(memory);
    }
}

void run_map(World& world, Pad pressed) {
    if (choose_on_map(world, pressed)) show_card(world.memory);
}

// Returns whether the journey or the cast, whichever is showing, has had its time.
bool has_shown_page(const Rules& rules, const Memory& memory) {
    const int frames = memory.mode_frames;
    if (memory.cursor == index_of(EndingPage::journey))
        return frames >= (static_cast<int>(rules.levels.size()) + 4) * journey_frames_a_level;
    // Counting the cast means reading every level, so it is done only at first, when it may be
    // empty, and as each species leaves.
    return (frames == 1 || frames % cast_frames_a_species == 0) &&
           frames >= cast_of(rules).count * cast_frames_a_species;
}

// The game-over and ending screens ignore buttons at first, since the player may still be pressing
// them.
[[gnu::cold, gnu::noinline]] void run_last_screen(World& world, Pad pressed) {
    Memory& memory = world.memory;
    const bool over = memory.mode == Mode::game_over;
    const bool confirmed =
        memory.mode_frames >= world.tuning.flow.card_frames && use_menu(world, pressed, over);
    if (!over && memory.cursor < index_of(EndingPage::thanks)) {
        if (!confirmed && !has_shown_page(world.rules, memory)) return;
        ++memory.cursor;
        memory.mode_frames = 0;
    } else if (confirmed && over && memory.cursor == 0) {
        play_again_from(world, memory.level);
    } else if (confirmed) {
        show_title(world.rules, memory);
    }
}

}  // namespace

Cast cast_of(const Rules& rules) {
    std::array<bool, enemy_names.size()> met{};
    for (const LevelRecord& level : rules.levels) {
        for (const ObjectRecord& object : rules.map(level).objects) {
            if (is_enemy(class_of(object))) met[index_of(class_of(object))] = true;
        }
    }
    Cast cast;
    for (usize kind = 0; kind < met.size(); ++kind) {
        if (met[kind]) cast.species[cast.count++] = static_cast<Object>(kind);
    }
    return cast;
}

void start(const Rules& rules, Memory& memory) {
    complete_records(memory.records);
    if (memory.system.start_level == 0) return show_title(rules, memory);
    new_game(rules, memory, memory.system.start_level);
    begin_level(rules, memory);
}

void update(const Rules& rules, Memory& memory) {
    World world(rules, memory);
    const Pad pressed = memory.system.pressed();
    count_up(memory.mode_frames);
    if (memory.in_demo != 0) return run_demo(world, pressed);
    switch (memory.mode) {
    case Mode::card:
        if (memory.mode_frames >= world.tuning.flow.card_frames) begin_level(rules, memory);
        break;
    case Mode::playing:
    case Mode::paused: run_play(world, pressed); break;
    case Mode::dying: run_death(world); break;
    case Mode::cleared:
        celebrate(world);
        if (memory.mode_frames >= world.tuning.flow.clear_frames) enter(memory, Mode::tally);
        break;
    case Mode::tally: run_tally(world); break;
    case Mode::game_over:
    case Mode::ending: run_last_screen(world, pressed); break;
    case Mode::map: run_map(world, pressed); break;
    default: run_title(world, pressed); break;
    }
}

}  // namespace sixty::platformer
