// The numbers that the rules take from `[tuning]` and `[[levels]]` in cart.toml.
// tuning_table.hpp gives the unit, range and meaning of each.
#pragma once

#include "sixty/core/kit/camera.hpp"
#include "sixty/core/kit/dash.hpp"
#include "sixty/core/kit/runner.hpp"
#include "sixty/core/kit/spawner.hpp"
#include "sixty/core/kit/wall_grip.hpp"

namespace sixty::platformer {

using HitboxShape = std::array<i32, 3>;

inline constexpr int ladder_steps = 10;

struct HeroTuning {
    i32 width;
    i32 small_height;
    i32 big_height;
    HitboxShape small_hitbox;
    HitboxShape big_hitbox;
    HitboxShape crouch_hitbox;
    i32 run_pose_enter;
    i32 run_pose_exit;
    i32 stomp_bounce;
    i32 spring_jump;
    i32 spike_height;
    i32 hit_freeze_frames;
    i32 safe_frames;
    i32 grow_frames;
    i32 star_frames;
    i32 toss_frames;
    i32 pipe_frames;
};

struct ThingTuning {
    i32 item_size;
    i32 item_speed;
    i32 sprout_frames;
    i32 firefly_bounce;
    i32 missile_size;
    i32 spark_speed;
    i32 spark_bounce;
};

struct EnemyTuning {
    i32 size;
    HitboxShape walker_hitbox;
    HitboxShape sheller_hitbox;
    HitboxShape tall_hitbox;
    HitboxShape boss_hitbox;
    i32 walk_speed;
    i32 gravity;
    i32 fall_cap;
    i32 spawn_clearance;
    i32 parting_distance;
    i32 flat_frames;
    i32 knock_out_hop;
    i32 wind_up_frames;
    i32 peer_frames;
    i32 shell_speed;
    i32 shell_rest_frames;
    i32 shell_shake_frames;
    i32 hop_jump;
    i32 hop_speed;
    i32 hop_rest_frames;
    i32 dweller_depth;
    i32 dweller_travel_frames;
    i32 dweller_out_frames;
    i32 dweller_in_frames;
    i32 dweller_shy_range;
};

struct GuardTuning {
    i32 idle_frames;
    i32 world;
    i32 sight_height;
    i32 alert_frames;
    i32 chase_speed;
    i32 give_up_range;
    i32 attack_range;
    i32 lunge_speed;
    i32 lunge_frames;
    i32 spear_reach;
    i32 recover_frames;
};

struct BossTuning {
    i32 size;
    i32 health;
    i32 stomp_damage;
    i32 spark_damage;
    i32 wake_frames;
    i32 hurt_frames;
    i32 rest_frames;
    i32 shot_speed;
    i32 toad_jump;
    i32 toad_speed;
    i32 moth_height;
    i32 moth_speed;
    i32 moth_sweep;
    i32 moth_hover_frames;
    i32 moth_shot_frames;
    i32 moth_dive_speed;
};

struct ScoreTuning {
    std::array<i32, ladder_steps> ladder;
    i32 shell_step;
    i32 kick_step;
    i32 knock_out_step;
    i32 item_step;
    i32 boss_step;
    i32 coin_points;
    i32 brick_points;
    i32 time_points;
    i32 coins_for_life;
};

struct ParticleTuning {
    std::array<i32, 5> frames;
    i32 toss;
    i32 gravity;
    i32 drift;
};

struct FlowTuning {
    i32 lives;
    i32 levels_in_a_world;
    i32 tick_frames;
    i32 hurry_time;
    i32 title_frames;
    i32 card_frames;
    i32 death_pause_frames;
    i32 death_hop;
    i32 death_frames;
    i32 clear_frames;
    i32 tally_rate;
    i32 tally_pause_frames;
};

struct Tuning {
    RunTuning run;
    CameraTuning camera;
    WallTuning wall;
    DashTuning dash;
    SpawnTuning spawn;
    HeroTuning hero;
    ThingTuning things;
    EnemyTuning enemies;
    GuardTuning guard;
    BossTuning bosses;
    ScoreTuning score;
    ParticleTuning particles;
    FlowTuning flow;
};

enum class CameraRule : i32 { forward, both };

struct LevelSettings {
    i32 time;
    CameraRule camera;
    i32 wall_jump;
    i32 air_dash;
};

}  // namespace sixty::platformer
