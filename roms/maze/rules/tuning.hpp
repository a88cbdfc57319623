// The numbers that the rules take from `[tuning]` and `[[levels]]` in cart.toml.
#pragma once

#include "schema.hpp"
#include "sixty/core/kit/kit.hpp"

namespace sixty::maze {

struct Tuning {
    i32 SIXTY_SETTING(full_speed, Unit::speed, 0, 2, "What 100% is");
    i32 SIXTY_SETTING(eyes_speed, Unit::speed, 1, 4, "Of an eaten ghost");
    i32 SIXTY_SETTING(pen_speed, Unit::speed, 0, 4, "Inside the pen");
    i32 SIXTY_SETTING(dot_stall_frames, Unit::frames, 0, 255, "The pause to swallow a dot");
    i32 SIXTY_SETTING(power_stall_frames, Unit::frames, 0, 255, "And a power dot");
    i32 SIXTY_SETTING(ambush_cells, Unit::count, 0, 32,
                      "How far ahead of the hero the ambusher aims");
    i32 SIXTY_SETTING(flank_cells, Unit::count, 0, 32, "And where the flanker's line pivots");
    i32 SIXTY_SETTING(shy_cells, Unit::count, 0, 64, "The shy one chases from this far or more");
    i32 SIXTY_FLAG(up_quirk, "Ahead of a hero going up is also as far to the left");
    i32 SIXTY_FLAG(pass_through_quirk, "A hero and a ghost that swap cells miss each other");
    i32 SIXTY_SETTING(flash_frames, Unit::frames, 1, 255, "Each colour of the flashing");
    i32 SIXTY_SETTING(ghost_freeze_frames, Unit::frames, 0, 255, "The pause on eating a ghost");
    i32 SIXTY_SETTING(standard_dots, Unit::count, 1, 960,
                      "Every number of dots is for a maze of this many, and scales");
    std::array<i32, 3> SIXTY_SETTING(shared_pen_dots, Unit::count, 0, 60,
                                     "The pen's counter after a death");
    std::array<i32, 2> SIXTY_SETTING(bonus_dots, Unit::count, 1, 960,
                                     "Eaten when a bonus item appears");
    i32 SIXTY_SETTING(bonus_frames, Unit::frames, 1, 3600, "It stays at least this long");
    i32 SIXTY_SETTING(bonus_spread_frames, Unit::frames, 0, 3600, "And up to this much longer");
    i32 SIXTY_SETTING(bonus_score_frames, Unit::frames, 0, 255, "Its score shows for this long");
    i32 SIXTY_SETTING(dot_points, Unit::count, 0, 100000, "For a dot");
    i32 SIXTY_SETTING(power_points, Unit::count, 0, 100000, "For a power dot");
    std::array<i32, 4> SIXTY_SETTING(ghost_points, Unit::count, 0, 100000,
                                     "For each ghost on one power dot");
    std::array<i32, 8> SIXTY_SETTING(bonus_points, Unit::count, 0, 100000, "For each bonus item");
    i32 SIXTY_SETTING(extra_life_points, Unit::count, 0, 9999999,
                      "The score that gives a life, once");
    i32 SIXTY_SETTING(lives, Unit::count, 1, 99, "At the start");
    i32 SIXTY_SETTING(title_frames, Unit::frames, 1, 36000, "Before the demo");
    i32 SIXTY_SETTING(ready_frames, Unit::frames, 1, 3600, "Before each round");
    i32 SIXTY_SETTING(death_pause_frames, Unit::frames, 1, 3600,
                      "From being caught to the animation");
    i32 SIXTY_SETTING(death_frames, Unit::frames, 1, 3600, "From there to the next life");
    i32 SIXTY_SETTING(clear_frames, Unit::frames, 1, 3600, "After the last dot");
    i32 SIXTY_SETTING(game_over_frames, Unit::frames, 1, 3600, "Before the title");
};

struct LevelSettings {
    i32 SIXTY_SETTING(hero_speed, Unit::count, 1, 200,
                      "Percent of full speed, like the other speeds");
    i32 SIXTY_SETTING(hero_fright_speed, Unit::count, 1, 200, "While the ghosts are frightened");
    i32 SIXTY_SETTING(ghost_speed, Unit::count, 0, 200, "Roaming");
    i32 SIXTY_SETTING(frightened_speed, Unit::count, 0, 200, "Of a frightened ghost");
    i32 SIXTY_SETTING(tunnel_speed, Unit::count, 0, 200, "Of a ghost in a slow cell");
    std::array<i32, 2> SIXTY_SETTING(boost_speeds, Unit::count, 0, 200,
                                     "The leader's two late speeds");
    std::array<i32, 2> SIXTY_SETTING(boost_dots, Unit::count, 0, 960, "Left when each begins");
    i32 SIXTY_SETTING(fright_frames, Unit::frames, 0, 36000, "With 0, the ghosts only reverse");
    i32 SIXTY_SETTING(flashes, Unit::count, 0, 99, "Before the fright ends");
    std::array<i32, 7> SIXTY_SETTING(phase_frames, Unit::frames, 1, 1000000,
                                     "Scatter and chase in turn, before the endless chase");
    std::array<i32, 3> SIXTY_SETTING(pen_dots, Unit::count, 0, 60,
                                     "For each ghost in the pen to leave");
    i32 SIXTY_SETTING(hungry_frames, Unit::frames, 1, 36000,
                      "So long with no dot frees the next ghost");
    i32 SIXTY_SETTING(bonus, Unit::count, 0, 7, "Which item, from 0");
};

}  // namespace sixty::maze
