// The platformer's RAM. Each struct is followed by a table that names its fields for the tools.
#pragma once

#include "actors.hpp"
#include "sixty/core/console/ram.hpp"
#include "sixty/core/kit/demo.hpp"

namespace sixty::platformer {

// Records are battery-backed, so they survive power-off.
struct Records {
    u32 high_score = 0;
    u32 furthest_level = 0;
};

inline constexpr std::array records_fields = {
    field(&Records::high_score, "high_score", "The best score ever"),
    field(&Records::furthest_level, "furthest_level", "The last level ever reached, from 1"),
};

inline constexpr usize most_changing_cells = 1024;

// LevelState is reset at the start of each level and each life.
struct LevelState {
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

inline constexpr std::array level_state_fields = {
    field(&LevelState::clock, "clock", "Frames of play, which drive platforms and animated tiles"),
    field(&LevelState::camera_x, "camera.x", "The level's px at the left of the screen"),
    field(&LevelState::camera_start, "camera.start", "Where the camera began, for parallax"),
    field(&LevelState::room_left, "room.left", "The px at which the room begins"),
    field(&LevelState::room_right, "room.right", "The px at which it ends"),
    field(&LevelState::time, "time", "Ticks left on the timer"),
    field(&LevelState::freeze_frames, "freeze_frames",
          "Frames for which all stands still as the hero changes size"),
    field(&LevelState::bosses, "bosses", "Bosses still to beat"),
    group(&LevelState::hero, "hero", hero_fields),
    group(&LevelState::enemies, "enemies", enemy_fields),
    group(&LevelState::items, "items", thing_fields),
    group(&LevelState::sparks, "sparks", thing_fields),
    group(&LevelState::shots, "shots", thing_fields),
    group(&LevelState::particles, "particles", particle_fields),
    group(&LevelState::spawner, "objects", spawner_fields),
    group(&LevelState::changed, "changed", changed_fields),
    group(&LevelState::map, "map", tile_ring_fields),
    field(&LevelState::lit_goal, "lit_goal", "The goal that was reached, as an object from 1"),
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
    LevelState state;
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
    group(&Memory::state, "", level_state_fields),
};

static_assert(sizeof(Memory) == 1256 && offset_of(&Memory::system) == 0 &&
              offset_of(&Memory::records) == 24);
static_assert(covers(memory_fields, sizeof(Memory)));

}  // namespace sixty::platformer
