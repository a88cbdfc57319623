#include "level.hpp"

#include "blocks.hpp"
#include "enemies/enemies.hpp"
#include "fixtures.hpp"
#include "gloom.hpp"
#include "health.hpp"
#include "hero.hpp"
#include "lamps.hpp"
#include "platforms.hpp"
#include "rewards.hpp"
#include "rooms.hpp"
#include "things.hpp"

namespace sixty::platformer {
namespace {

void run_timers(World& world) {
    LevelState& state = world.state;
    if (state.ember_frames > 0) --state.ember_frames;
    if (state.bosses == 0) count_up(state.calm_frames);
    if (state.clock % world.tuning.flow.tick_frames != 0) return;
    state.time = saturate<u16>(state.time - 1);
    if (state.time == world.tuning.flow.hurry_time) world.play(Sound::hurry);
    if (state.time == 0) kill_hero(world);
}

void check_for_pit(World& world) {
    if (world.hero_box().top > world.room().bottom + tile_size) kill_hero(world);
}

}  // namespace

[[gnu::cold, gnu::noinline]] void begin_level(const Rules& rules, Memory& memory) {
    memory.state = {};
    World world(rules, memory);
    Body start;
    for (const ObjectRecord& object : world.map.objects) {
        if (class_of(object) == Object::start) start = body_at(object);
        if (is_boss(class_of(object))) ++world.state.bosses;
    }
    if (const ObjectRecord* const checkpoint =
            world.object(memory.checkpoint, Object::checkpoint)) {
        start = body_at(*checkpoint);
        // The key or the switch that she needs next may lie where she cannot go back to.
        world.state.keys = saturate<u8>(memory.checkpoint_keys);
        world.state.switched = memory.checkpoint_switched != 0 ? 1 : 0;
    }
    prepare_lamps(world);
    prepare_gloom(world);
    arrive_at(world, start);
    world.state.time = static_cast<u16>(world.settings.time);
    spawn_enemies(world);
    memory.mode = Mode::playing;
    memory.mode_frames = 0;
    play_fitting_song(world);
}

[[gnu::cold, gnu::noinline]] void rebuild_level(const Rules& rules, Memory& memory) {
    memory.level = static_cast<u8>(std::min<usize>(memory.level, rules.levels.size()));
    // The checkpoint is an object number, and the new map may number its objects differently.
    memory.checkpoint = 0;
    if (memory.mode != Mode::playing && memory.mode != Mode::paused) return;
    const Memory before = memory;
    const Hero& hero = before.state.hero;
    begin_level(rules, memory);
    memory.mode = before.mode;
    memory.system.sound = before.system.sound;

    World world(rules, memory);
    const Body start = world.hero.body;
    world.state.lamps = before.state.lamps;
    const Fixed last_x = pixels(world.map.columns * tile_size - tile_size / 2);
    const Fixed last_y = pixels(box_of(world.map).bottom);
    arrive_at(world, {std::min(hero.body.x, last_x), std::min(hero.body.y, last_y)},
              Camera{before.state.camera_x, before.state.camera.y});
    world.state.camera_start = before.state.camera_start;
    world.hero.runner = hero.runner;
    world.hero.flight = hero.flight;
    world.hero.crouching = hero.crouching;
    if (world.has(Feature::ladders)) world.hero.stance = hero.stance;
    if (!push_out(world.hero.body, world.hero_size(), world.terrain(), screen_width / 4))
        arrive_at(world, start);
    spawn_enemies(world);
}

// Flattening inlines all that a usual frame does. The functions for rarer events are marked to stay
// out of line, which keeps this code small and its values in registers. Clang flattens only one
// level of calls, so a few functions below this one are marked as well.
[[gnu::flatten]] void play_level(World& world, Pad held, Pad pressed) {
    if (world.state.freeze_frames > 0) {
        --world.state.freeze_frames;
        return;
    }
    if (world.hero.pipe_frames != 0) return travel_through_pipe(world);

    ++world.state.clock;
    age_particles(world);
    count_down_protection(world);
    advance_rides(world);
    if (world.has(Feature::lamps) && !burn_lamps(world)) return kill_hero(world);
    const int old_x = world.hero_x();
    move_hero(world, held, pressed);
    follow_hero(world, world.hero_x() - old_x);
    if (held.vertical() > 0 && world.hero.flight.grounded()) try_pipe(world);
    spawn_enemies(world);
    move_enemies(world);

    // Any of these steps can kill the hero or clear the level, and then the rest are skipped.
    const auto playing = [&] { return world.memory.mode == Mode::playing; };
    if (playing()) touch_fixtures(world);
    if (playing()) touch_tiles(world);
    if (playing()) crumble_blocks(world);
    if (playing()) meet_enemies(world);
    if (playing()) move_things(world);
    if (playing()) spread_gloom(world);
    if (playing()) check_for_pit(world);
    if (playing()) run_timers(world);
}

}  // namespace sixty::platformer
