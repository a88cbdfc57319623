// The game's RAM.
#pragma once

#include "actors.hpp"
#include "sixty/core/console/ram.hpp"
#include "sixty/core/kit/demo.hpp"

namespace sixty::platformer {

// What the battery keeps.
struct Records {
    u32 high_score = 0;
    u32 furthest_level = 0;
};

inline constexpr std::array records_fields = {
    field(&Records::high_score, "high_score", "The best score ever"),
    field(&Records::furthest_level, "furthest_level", "The last level ever reached, from 1"),
};

inline constexpr usize most_changing_cells = 1024;

// All that starts afresh with each level and each life.
struct Stage {
    u32 clock = 0;
    u16 camera_x = 0;
    u16 camera_start = 0;
    u16 room_left = 0;
    u16 room_right = 0;
    u16 time = 0;
    u8 freeze_frames = 0;
    u8 bosses = 0;
    Hero hero;
    std::array<Enemy, 10> enemies;
    std::array<Thing, 2> items;
    std::array<Thing, 2> sparks;
    std::array<Thing, 4> shots;
    std::array<Particle, 8> particles;
    Spawner spawner;
    BitSet<most_changing_cells> changed;
    TileRing map;
    u16 lit_goal = 0;
};

inline constexpr auto changed_fields = bit_set_fields<most_changing_cells>(
    "A bit for each brick, block and coin that is gone or used");

inline constexpr std::array stage_fields = {
    field(&Stage::clock, "clock", "Frames of play, which drive platforms and animated tiles"),
    field(&Stage::camera_x, "camera.x", "The level's px at the left of the screen"),
    field(&Stage::camera_start, "camera.start", "Where the camera began, for parallax"),
    field(&Stage::room_left, "room.left", "The px at which the room begins"),
    field(&Stage::room_right, "room.right", "The px at which it ends"),
    field(&Stage::time, "time", "Ticks left on the timer"),
    field(&Stage::freeze_frames, "freeze_frames",
          "Frames for which all stands still as the hero changes size"),
    field(&Stage::bosses, "bosses", "Bosses still to beat"),
    group(&Stage::hero, "hero", hero_fields),
    group(&Stage::enemies, "enemies", enemy_fields),
    group(&Stage::items, "items", thing_fields),
    group(&Stage::sparks, "sparks", thing_fields),
    group(&Stage::shots, "shots", thing_fields),
    group(&Stage::particles, "particles", particle_fields),
    group(&Stage::spawner, "objects", spawner_fields),
    group(&Stage::changed, "changed", changed_fields),
    group(&Stage::map, "map", tile_ring_fields),
    field(&Stage::lit_goal, "lit_goal", "The goal that was reached, as an object from 1"),
};

enum class Mode : u8 { title, card, playing, paused, dying, cleared, tally, game_over, ending };

inline constexpr auto mode_names = std::to_array<std::string_view>(
    {"title", "card", "playing", "paused", "dying", "cleared", "tally", "game_over", "ending"});

constexpr bool shows_level(Mode mode) {
    return mode >= Mode::playing && mode <= Mode::tally;
}

enum class Power : u8 { small, big, lantern };

inline constexpr auto power_names = std::to_array<std::string_view>({"small", "big", "lantern"});

struct Memory {
    System system;
    Records records;
    u32 score = 0;
    u16 mode_frames = 0;
    u16 checkpoint = 0;
    Mode mode = Mode::title;
    Power power = Power::small;
    u8 level = 0;
    u8 lives = 0;
    u8 coins = 0;
    u8 cursor = 0;
    u16 in_demo = 0;
    Demo demo;
    Stage stage;
};

inline constexpr std::array memory_fields = {
    group(&Memory::system, "", system_fields),
    group(&Memory::records, "", records_fields),
    field(&Memory::score, "score", "Points in this game"),
    field(&Memory::mode_frames, "mode_frames", "Frames in this mode"),
    field(&Memory::checkpoint, "checkpoint", "The last one passed, as an object from 1"),
    field(&Memory::mode, "mode", "What the game is doing", mode_names),
    field(&Memory::power, "power", "The hero's form, which lasts from level to level", power_names),
    field(&Memory::level, "level", "The level being played or chosen, from 1"),
    field(&Memory::lives, "lives", "Counting the one being lived"),
    field(&Memory::coins, "coins", "Toward the next extra life"),
    field(&Memory::cursor, "cursor", "The line chosen in a menu, from 0"),
    field(&Memory::in_demo, "in_demo", "1 while the demo plays"),
    group(&Memory::demo, "demo", demo_fields),
    group(&Memory::stage, "", stage_fields),
};

static_assert(sizeof(Memory) == 1256 && offset_of(&Memory::system) == 0 &&
              offset_of(&Memory::records) == 24);
static_assert(covers(memory_fields, sizeof(Memory)));

}  // namespace sixty::platformer
