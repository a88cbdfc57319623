// The game's RAM.
#pragma once

#include "sixty/core/console/ram.hpp"
#include "sixty/core/kit/body.hpp"
#include "sixty/core/kit/jump.hpp"
#include "sixty/core/kit/runner.hpp"

namespace sixty::platformer {

enum class Pose : u8 { idle, run, skid, jump, fall, cheer };

inline constexpr auto pose_names =
    std::to_array<std::string_view>({"idle", "run", "skid", "jump", "fall", "cheer"});

struct Hero {
    Body body;
    Runner runner;
    Flight flight;
    u16 stride = 0;
    Pose pose = Pose::idle;
    u8 pose_frames = 0;
};

inline constexpr std::array hero_fields = {
    group(&Hero::body, "", body_fields),
    group(&Hero::runner, "", runner_fields),
    group(&Hero::flight, "", flight_fields),
    field(&Hero::stride, "stride", "Distance run, in 1/16 px, which paces the legs"),
    field(&Hero::pose, "pose", "What the hero is seen doing", pose_names),
    field(&Hero::pose_frames, "pose_frames", "Frames in that pose"),
};

enum class Mode : u8 { playing, paused, cleared };

inline constexpr auto mode_names =
    std::to_array<std::string_view>({"playing", "paused", "cleared"});

struct Memory {
    System system;
    Hero hero;
    u32 clock = 0;
    u16 camera_x = 0;
    u16 camera_start = 0;
    u16 mode_frames = 0;
    Mode mode = Mode::playing;
    u8 level = 0;
    u16 levels_cleared = 0;
    TileRing map;
};

inline constexpr std::array memory_fields = {
    group(&Memory::system, "", system_fields),
    group(&Memory::hero, "hero", hero_fields),
    field(&Memory::clock, "clock", "Frames of play in this level, which drive animated tiles"),
    field(&Memory::camera_x, "camera.x", "The level's px at the left of the screen"),
    field(&Memory::camera_start, "camera.start", "Where the camera began, for parallax"),
    field(&Memory::mode_frames, "mode_frames", "Frames in this mode"),
    field(&Memory::mode, "mode", "What the game is doing", mode_names),
    field(&Memory::level, "level", "The level being played, from 1"),
    field(&Memory::levels_cleared, "levels_cleared", "Goals reached since power-on"),
    group(&Memory::map, "map", tile_ring_fields),
};

static_assert(sizeof(Memory) == 544 && offset_of(&Memory::system) == 0);
static_assert(covers(memory_fields, sizeof(Memory)));

}  // namespace sixty::platformer
