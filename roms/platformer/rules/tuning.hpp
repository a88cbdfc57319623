// The numbers that the rules take from `[tuning]` in cart.toml.
#pragma once

#include "sixty/core/console/setting.hpp"
#include "sixty/core/kit/camera.hpp"
#include "sixty/core/kit/runner.hpp"

namespace sixty::platformer {

struct Tuning {
    RunTuning run;
    CameraTuning camera;
    i32 hero_width;
    i32 hero_height;
    i32 run_pose_enter;
    i32 run_pose_exit;
    i32 clear_frames;
};

inline constexpr auto tuning_settings =
    join(within(&Tuning::run, run_settings), within(&Tuning::camera, camera_settings),
         std::array{
             setting(&Tuning::hero_width, "hero_width", Unit::pixels, 2, 16, "Against tiles"),
             setting(&Tuning::hero_height, "hero_height", Unit::pixels, 2, 32, "Against tiles"),
             setting(&Tuning::run_pose_enter, "run_pose_enter", Unit::speed, 0, 7,
                     "Idle turns to run at this speed"),
             setting(&Tuning::run_pose_exit, "run_pose_exit", Unit::speed, 0, 7,
                     "Run turns to idle under this speed"),
             setting(&Tuning::clear_frames, "clear_frames", Unit::frames, 1, 3600,
                     "The cheer at the goal"),
         });

}  // namespace sixty::platformer
