// The numbers that the rules take from `[tuning]` and `[[levels]]` in cart.toml.
#pragma once

#include "schema.hpp"

namespace sixty::maze {

struct Tuning {
    i32 full_speed;
    i32 eyes_speed;
    i32 pen_speed;
    i32 dot_stall_frames;
    i32 power_stall_frames;
    i32 ambush_cells;
    i32 flank_cells;
    i32 shy_cells;
    i32 up_quirk;
    i32 pass_through_quirk;
    i32 flash_frames;
    i32 ghost_freeze_frames;
    i32 standard_dots;
    std::array<i32, 3> shared_pen_dots;
    std::array<i32, 2> bonus_dots;
    i32 bonus_frames;
    i32 bonus_spread_frames;
    i32 bonus_score_frames;
    i32 dot_points;
    i32 power_points;
    std::array<i32, 4> ghost_points;
    std::array<i32, 8> bonus_points;
    i32 extra_life_points;
    i32 lives;
    i32 title_frames;
    i32 ready_frames;
    i32 death_pause_frames;
    i32 death_frames;
    i32 clear_frames;
    i32 game_over_frames;
};

inline constexpr std::array tuning_settings = {
    setting(&Tuning::full_speed, "full_speed", Unit::speed, 0, 2, "What 100% is"),
    setting(&Tuning::eyes_speed, "eyes_speed", Unit::speed, 1, 4, "Of an eaten ghost"),
    setting(&Tuning::pen_speed, "pen_speed", Unit::speed, 0, 4, "Inside the pen"),
    setting(&Tuning::dot_stall_frames, "dot_stall_frames", Unit::frames, 0, 255,
            "The pause to swallow a dot"),
    setting(&Tuning::power_stall_frames, "power_stall_frames", Unit::frames, 0, 255,
            "And a power dot"),
    setting(&Tuning::ambush_cells, "ambush_cells", Unit::count, 0, 32,
            "How far ahead of the hero the ambusher aims"),
    setting(&Tuning::flank_cells, "flank_cells", Unit::count, 0, 32,
            "And where the flanker's line pivots"),
    setting(&Tuning::shy_cells, "shy_cells", Unit::count, 0, 64,
            "The shy one chases from this far or more"),
    flag(&Tuning::up_quirk, "up_quirk", "Ahead of a hero going up is also as far to the left"),
    flag(&Tuning::pass_through_quirk, "pass_through_quirk",
         "A hero and a ghost that swap cells miss each other"),
    setting(&Tuning::flash_frames, "flash_frames", Unit::frames, 1, 255,
            "Each colour of the flashing"),
    setting(&Tuning::ghost_freeze_frames, "ghost_freeze_frames", Unit::frames, 0, 255,
            "The pause on eating a ghost"),
    setting(&Tuning::standard_dots, "standard_dots", Unit::count, 1, 960,
            "Every number of dots is for a maze of this many, and scales"),
    setting(&Tuning::shared_pen_dots, "shared_pen_dots", Unit::count, 0, 60,
            "The pen's counter after a death"),
    setting(&Tuning::bonus_dots, "bonus_dots", Unit::count, 1, 960,
            "Eaten when a bonus item appears"),
    setting(&Tuning::bonus_frames, "bonus_frames", Unit::frames, 1, 3600,
            "It stays at least this long"),
    setting(&Tuning::bonus_spread_frames, "bonus_spread_frames", Unit::frames, 0, 3600,
            "And up to this much longer"),
    setting(&Tuning::bonus_score_frames, "bonus_score_frames", Unit::frames, 0, 255,
            "Its score shows for this long"),
    setting(&Tuning::dot_points, "dot_points", Unit::count, 0, 100000, "For a dot"),
    setting(&Tuning::power_points, "power_points", Unit::count, 0, 100000, "For a power dot"),
    setting(&Tuning::ghost_points, "ghost_points", Unit::count, 0, 100000,
            "For each ghost on one power dot"),
    setting(&Tuning::bonus_points, "bonus_points", Unit::count, 0, 100000, "For each bonus item"),
    setting(&Tuning::extra_life_points, "extra_life_points", Unit::count, 0, 9999999,
            "The score that gives a life, once"),
    setting(&Tuning::lives, "lives", Unit::count, 1, 99, "At the start"),
    setting(&Tuning::title_frames, "title_frames", Unit::frames, 1, 36000, "Before the demo"),
    setting(&Tuning::ready_frames, "ready_frames", Unit::frames, 1, 3600, "Before each round"),
    setting(&Tuning::death_pause_frames, "death_pause_frames", Unit::frames, 1, 3600,
            "From being caught to the animation"),
    setting(&Tuning::death_frames, "death_frames", Unit::frames, 1, 3600,
            "From there to the next life"),
    setting(&Tuning::clear_frames, "clear_frames", Unit::frames, 1, 3600, "After the last dot"),
    setting(&Tuning::game_over_frames, "game_over_frames", Unit::frames, 1, 3600,
            "Before the title"),
};

struct LevelSettings {
    i32 hero_speed;
    i32 hero_fright_speed;
    i32 ghost_speed;
    i32 frightened_speed;
    i32 tunnel_speed;
    std::array<i32, 2> boost_speeds;
    std::array<i32, 2> boost_dots;
    i32 fright_frames;
    i32 flashes;
    std::array<i32, 7> phase_frames;
    std::array<i32, 3> pen_dots;
    i32 hungry_frames;
    i32 bonus;
};

inline constexpr std::array level_settings = {
    setting(&LevelSettings::hero_speed, "hero_speed", Unit::count, 1, 200,
            "Percent of full speed, like the other speeds"),
    setting(&LevelSettings::hero_fright_speed, "hero_fright_speed", Unit::count, 1, 200,
            "While the ghosts are frightened"),
    setting(&LevelSettings::ghost_speed, "ghost_speed", Unit::count, 0, 200, "Roaming"),
    setting(&LevelSettings::frightened_speed, "frightened_speed", Unit::count, 0, 200,
            "Of a frightened ghost"),
    setting(&LevelSettings::tunnel_speed, "tunnel_speed", Unit::count, 0, 200,
            "Of a ghost in a slow cell"),
    setting(&LevelSettings::boost_speeds, "boost_speeds", Unit::count, 0, 200,
            "The leader's two late speeds"),
    setting(&LevelSettings::boost_dots, "boost_dots", Unit::count, 0, 960, "Left when each begins"),
    setting(&LevelSettings::fright_frames, "fright_frames", Unit::frames, 0, 36000,
            "With 0, the ghosts only reverse"),
    setting(&LevelSettings::flashes, "flashes", Unit::count, 0, 99, "Before the fright ends"),
    setting(&LevelSettings::phase_frames, "phase_frames", Unit::frames, 1, 1000000,
            "Scatter and chase in turn, before the endless chase"),
    setting(&LevelSettings::pen_dots, "pen_dots", Unit::count, 0, 60,
            "For each ghost in the pen to leave"),
    setting(&LevelSettings::hungry_frames, "hungry_frames", Unit::frames, 1, 36000,
            "So long with no dot frees the next ghost"),
    setting(&LevelSettings::bonus, "bonus", Unit::count, 0, 7, "Which item, from 0"),
};

}  // namespace sixty::maze
