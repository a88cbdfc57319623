// The numbers that the rules take from `[tuning]` and `[[levels]]` in cart.toml.
#pragma once

#include "sixty/core/kit/kit.hpp"

namespace sixty::platformer {

using HitboxShape = std::array<i32, 3>;

inline constexpr int largest_hitbox = 64;
inline constexpr int longest_spear = 32;

// The length of the score ladder, which lists the points for each hit of a combo.
inline constexpr int score_steps = 10;

struct HeroTuning {
    i32 SIXTY_SETTING(width, Unit::pixels, 2, 16, "Against tiles", .key = "hero_width");
    i32 SIXTY_SETTING(small_height, Unit::pixels, 2, 16, "Against tiles, small or crouching");
    i32 SIXTY_SETTING(big_height, Unit::pixels, 2, 32, "Against tiles");
    HitboxShape SIXTY_SETTING(small_hitbox, Unit::pixels, 0, largest_hitbox,
                              "Width, height and lift");
    HitboxShape SIXTY_SETTING(big_hitbox, Unit::pixels, 0, largest_hitbox,
                              "Width, height and lift");
    HitboxShape SIXTY_SETTING(crouch_hitbox, Unit::pixels, 0, largest_hitbox,
                              "Width, height and lift");
    i32 SIXTY_SETTING(run_pose_enter, Unit::speed, 0, 7, "Idle turns to run at this speed");
    i32 SIXTY_SETTING(run_pose_exit, Unit::speed, 0, 7, "Run turns to idle under this speed");
    i32 SIXTY_SETTING(stomp_bounce, Unit::speed, 0, 16, "Upward, off an enemy");
    i32 SIXTY_SETTING(spring_jump, Unit::jump, 0, max_jumps, "The flight from a spring");
    i32 SIXTY_SETTING(spike_height, Unit::pixels, 1, 16, "How much of a spike tile hurts");
    i32 SIXTY_SETTING(hit_freeze_frames, Unit::frames, 0, 255, "The pause on a hit");
    i32 SIXTY_SETTING(safe_frames, Unit::frames, 0, 3600, "The safety after that");
    i32 SIXTY_SETTING(grow_frames, Unit::frames, 0, 255, "The pause on growing");
    i32 SIXTY_SETTING(star_frames, Unit::frames, 1, 3600, "Invincibility");
    i32 SIXTY_SETTING(toss_frames, Unit::frames, 0, 255, "The throwing pose");
    i32 SIXTY_SETTING(pipe_frames, Unit::frames, 1, 255, "Sinking, and again rising");
};

struct TerrainTuning {
    i32 SIXTY_SETTING(climb_speed, Unit::speed, 0, 4, "On a ladder", .fallback = 320);
    i32 SIXTY_SETTING(swim_speed, Unit::speed, 0, 7, "Sideways, in water", .fallback = 288);
    i32 SIXTY_SETTING(stroke_speed, Unit::speed, 0, 7, "Upward, for a press of A", .fallback = 416);
    i32 SIXTY_SETTING(water_gravity, Unit::speed, 0, 7, "Speed gained on each frame of sinking",
                      .fallback = 14);
    i32 SIXTY_SETTING(sink_speed, Unit::speed, 0, 7, "The fastest that anything sinks",
                      .fallback = 256);
    i32 SIXTY_SETTING(leap_depth, Unit::pixels, 0, 64,
                      "With her feet within this of the surface, A jumps", .fallback = 24);
    i32 SIXTY_SETTING(ice_grip, Unit::count, 1, 100, "Percent of the usual grip", .fallback = 30);
    i32 SIXTY_SETTING(conveyor_speed, Unit::speed, 0, 7, "Of its belt", .fallback = 192);
    i32 SIXTY_SETTING(crumble_frames, Unit::frames, 1, 3600, "From being stood on to falling",
                      .fallback = 24);
    i32 SIXTY_SETTING(regrow_frames, Unit::frames, 0, 3600,
                      "From the last one's fall until all come back; 0 for never", .fallback = 180);
};

struct ThingTuning {
    i32 SIXTY_SETTING(item_size, Unit::pixels, 2, 16, "Its side");
    i32 SIXTY_SETTING(item_speed, Unit::speed, 0, 7, "Along the ground");
    i32 SIXTY_SETTING(sprout_frames, Unit::frames, 1, 255, "Rising from its block");
    i32 SIXTY_SETTING(firefly_bounce, Unit::speed, 0, 16, "Upward, off the ground");
    i32 SIXTY_SETTING(missile_size, Unit::pixels, 2, 16, "The side of a spark or a shot");
    i32 SIXTY_SETTING(spark_speed, Unit::speed, 0, 16, "Forward");
    i32 SIXTY_SETTING(spark_bounce, Unit::speed, 0, 16, "Upward, off the ground");
};

struct EnemyTuning {
    i32 SIXTY_SETTING(size, Unit::pixels, 2, 16, "Its side, against tiles", .key = "enemy_size");
    HitboxShape SIXTY_SETTING(walker_hitbox, Unit::pixels, 0, largest_hitbox,
                              "Width, height and lift");
    HitboxShape SIXTY_SETTING(sheller_hitbox, Unit::pixels, 0, largest_hitbox,
                              "Width, height and lift");
    HitboxShape SIXTY_SETTING(tall_hitbox, Unit::pixels, 0, largest_hitbox,
                              "Of a guard or a dweller");
    HitboxShape SIXTY_SETTING(boss_hitbox, Unit::pixels, 0, largest_hitbox,
                              "Width, height and lift");
    i32 SIXTY_SETTING(walk_speed, Unit::speed, 0, 7, "Walking", .key = "enemy_speed");
    i32 SIXTY_SETTING(gravity, Unit::speed, 0, 7, "Speed gained on each frame of a fall",
                      .key = "enemy_gravity");
    i32 SIXTY_SETTING(fall_cap, Unit::speed, 1, 16, "The fastest fall", .key = "enemy_fall_cap");
    i32 SIXTY_SETTING(spawn_clearance, Unit::pixels, 0, 128, "None appears this near the hero");
    i32 SIXTY_SETTING(parting_distance, Unit::pixels, 0, 64,
                      "A kicked shell is harmless until it has been further than this");
    i32 SIXTY_SETTING(flat_frames, Unit::frames, 1, 3600, "Lying flattened");
    i32 SIXTY_SETTING(knock_out_hop, Unit::speed, 0, 16, "Upward, when knocked out");
    i32 SIXTY_SETTING(wind_up_frames, Unit::frames, 1, 3600, "The warning before any attack");
    i32 SIXTY_SETTING(peer_frames, Unit::frames, 1, 3600, "A wary one, at a ledge");
    i32 SIXTY_SETTING(shell_speed, Unit::speed, 0, 7, "Once kicked");
    i32 SIXTY_SETTING(shell_rest_frames, Unit::frames, 1, 3600, "After a stomp");
    i32 SIXTY_SETTING(shell_shake_frames, Unit::frames, 1, 3600, "Before it walks again");
    i32 SIXTY_SETTING(hop_jump, Unit::jump, 0, max_jumps, "A hopper's hop", .key = "hopper_jump");
    i32 SIXTY_SETTING(hop_speed, Unit::speed, 0, 7, "Forward, in a hop", .key = "hopper_speed");
    i32 SIXTY_SETTING(hop_rest_frames, Unit::frames, 1, 3600, "Between hops",
                      .key = "hopper_rest_frames");
    i32 SIXTY_SETTING(dweller_depth, Unit::pixels, 0, 48, "How far it sinks");
    i32 SIXTY_SETTING(dweller_travel_frames, Unit::frames, 1, 3600, "Rising, and again sinking");
    i32 SIXTY_SETTING(dweller_out_frames, Unit::frames, 1, 3600, "Out of its pipe");
    i32 SIXTY_SETTING(dweller_in_frames, Unit::frames, 1, 3600, "In its pipe");
    i32 SIXTY_SETTING(dweller_shy_range, Unit::pixels, 0, 128,
                      "It stays in while the hero is nearer than this");
};

struct GuardTuning {
    i32 SIXTY_SETTING(idle_frames, Unit::frames, 1, 3600, "At each end of its beat",
                      .key = "guard_idle_frames");
    i32 SIXTY_SETTING(sight, Unit::pixels, 0, 256, "How far ahead it sees", .key = "guard_sight");
    i32 SIXTY_SETTING(sight_height, Unit::pixels, 0, 256, "And how far above or below",
                      .key = "guard_sight_height");
    i32 SIXTY_SETTING(alert_frames, Unit::frames, 1, 3600, "From noticing to chasing",
                      .key = "guard_alert_frames");
    i32 SIXTY_SETTING(chase_speed, Unit::speed, 0, 7, "After the hero", .key = "guard_chase_speed");
    i32 SIXTY_SETTING(give_up_range, Unit::pixels, 0, 256, "A chase ends beyond this",
                      .key = "guard_give_up_range");
    i32 SIXTY_SETTING(attack_range, Unit::pixels, 0, 256, "It attacks from here",
                      .key = "guard_attack_range");
    i32 SIXTY_SETTING(lunge_speed, Unit::speed, 0, 7, "In the attack", .key = "guard_lunge_speed");
    i32 SIXTY_SETTING(lunge_frames, Unit::frames, 1, 3600, "The attack",
                      .key = "guard_lunge_frames");
    i32 SIXTY_SETTING(spear_reach, Unit::pixels, 0, longest_spear,
                      "Added to its hitbox in the attack", .key = "guard_spear_reach");
    i32 SIXTY_SETTING(recover_frames, Unit::frames, 1, 3600, "After the attack",
                      .key = "guard_recover_frames");
};

struct BossTuning {
    i32 SIXTY_SETTING(size, Unit::pixels, 2, 32, "Its side, against tiles", .key = "boss_size");
    i32 SIXTY_SETTING(health, Unit::count, 1, 250, "The damage that beats it",
                      .key = "boss_health");
    i32 SIXTY_SETTING(stomp_damage, Unit::count, 0, 250, "Of a stomp");
    i32 SIXTY_SETTING(spark_damage, Unit::count, 0, 250, "Of a spark or a shell");
    i32 SIXTY_SETTING(wake_frames, Unit::frames, 1, 3600, "Before the fight",
                      .key = "boss_wake_frames");
    i32 SIXTY_SETTING(hurt_frames, Unit::frames, 1, 3600, "Untouchable, after a stomp",
                      .key = "boss_hurt_frames");
    i32 SIXTY_SETTING(rest_frames, Unit::frames, 1, 3600, "Between attacks, when unhurt",
                      .key = "boss_rest_frames");
    i32 SIXTY_SETTING(shot_speed, Unit::speed, 0, 7, "Of its shots");
    i32 SIXTY_SETTING(toad_jump, Unit::jump, 0, max_jumps, "The toad's leap");
    i32 SIXTY_SETTING(toad_speed, Unit::speed, 0, 7, "Forward, in a leap");
    i32 SIXTY_SETTING(moth_height, Unit::pixels, 0, 200, "Above the floor, hovering");
    i32 SIXTY_SETTING(moth_speed, Unit::speed, 0, 7, "Sideways");
    i32 SIXTY_SETTING(moth_sweep, Unit::pixels, 0, 256, "How far it overshoots the hero");
    i32 SIXTY_SETTING(moth_hover_frames, Unit::frames, 1, 3600, "Before each dive");
    i32 SIXTY_SETTING(moth_shot_frames, Unit::frames, 1, 3600, "Between shots, when unhurt");
    i32 SIXTY_SETTING(moth_dive_speed, Unit::speed, 1, 16, "Downward; it rises at half that");
};

struct LightTuning {
    i32 SIXTY_SETTING(thermal_speed, Unit::speed, 0, 7, "The fastest that a thermal lifts her",
                      .fallback = 768);
    i32 SIXTY_SETTING(thermal_lift, Unit::speed, 0, 7, "Speed gained on each frame in one",
                      .fallback = 96);
    i32 SIXTY_SETTING(gloom_head_start, Unit::pixels, 16, 256, "Her lead when the gloom wakes",
                      .fallback = 96);
    i32 SIXTY_SETTING(gloom_wake_frames, Unit::frames, 1, 3600, "Before it starts to spread",
                      .fallback = 75);
};

struct NightTuning {
    i32 SIXTY_SETTING(sight, Unit::pixels, 0, 256, "How far they notice the hero or a light",
                      .key = "night_sight", .fallback = 112);
    i32 SIXTY_SETTING(drift_speed, Unit::speed, 0, 7, "Of a bogle, a pike or a snuffer",
                      .fallback = 176);
    i32 SIXTY_SETTING(flit_speed, Unit::speed, 0, 7, "Of a chafer, or a bogle that flees",
                      .fallback = 352);
    i32 SIXTY_SETTING(dart_speed, Unit::speed, 0, 7, "Of a chafer's or a pike's attack",
                      .fallback = 576);
    i32 SIXTY_SETTING(dart_frames, Unit::frames, 1, 3600, "The longest that one lasts",
                      .fallback = 44);
    i32 SIXTY_SETTING(spitter_rest_frames, Unit::frames, 1, 3600, "Between shots", .fallback = 90);
    i32 SIXTY_SETTING(boss_health, Unit::count, 1, 250, "The second phase begins at half of it",
                      .key = "night_boss_health", .fallback = 16);
    i32 SIXTY_SETTING(dazed_frames, Unit::frames, 1, 3600, "Open to a stomp", .fallback = 190);
    i32 SIXTY_SETTING(charge_speed, Unit::speed, 0, 7, "Of a lunge, a slide, a swoop or a dive",
                      .fallback = 704);
    i32 SIXTY_SETTING(leap_speed, Unit::speed, 0, 16, "Upward, in a leap", .fallback = 1536);
    i32 SIXTY_SETTING(perch_height, Unit::pixels, 0, 200, "Of the raven and the eclipse",
                      .fallback = 112);
};

struct ScoreTuning {
    std::array<i32, score_steps> SIXTY_SETTING(ladder, Unit::count, 0, 100000,
                                               "Points for each link of a chain",
                                               .key = "score_ladder");
    i32 SIXTY_SETTING(shell_step, Unit::count, 0, score_steps, "Where a shell's chain starts");
    i32 SIXTY_SETTING(kick_step, Unit::count, 0, score_steps, "For a kick");
    i32 SIXTY_SETTING(knock_out_step, Unit::count, 0, score_steps, "For any other knock-out");
    i32 SIXTY_SETTING(item_step, Unit::count, 0, score_steps, "For an item");
    i32 SIXTY_SETTING(boss_step, Unit::count, 0, score_steps, "For a boss");
    i32 SIXTY_SETTING(coin_points, Unit::count, 0, 100000, "For a coin");
    i32 SIXTY_SETTING(brick_points, Unit::count, 0, 100000, "For a brick");
    i32 SIXTY_SETTING(time_points, Unit::count, 0, 100000, "For each tick left at the goal");
    i32 SIXTY_SETTING(coins_for_life, Unit::count, 1, 100, "So many make an extra life");
};

struct ParticleTuning {
    std::array<i32, 6> SIXTY_SETTING(frames, Unit::frames, 1, 255,
                                     "The life of a bump, coin, debris, puff, score and splash",
                                     .key = "particle_frames");
    i32 SIXTY_SETTING(toss, Unit::speed, 0, 16, "Upward, for a coin or debris",
                      .key = "particle_toss");
    i32 SIXTY_SETTING(gravity, Unit::speed, 0, 7, "Speed that those gain on each frame",
                      .key = "particle_gravity");
    i32 SIXTY_SETTING(drift, Unit::speed, 0, 7, "Of a score, and of debris sideways",
                      .key = "particle_drift");
};

struct FlowTuning {
    i32 SIXTY_SETTING(lives, Unit::count, 1, 99, "At the start");
    i32 SIXTY_SETTING(levels_in_a_world, Unit::count, 1, 9, "For numbering them");
    i32 SIXTY_FLAG(world_map, "Whether levels are chosen on the map screen");
    i32 SIXTY_SETTING(tick_frames, Unit::frames, 1, 3600, "One tick of the timer");
    i32 SIXTY_SETTING(hurry_time, Unit::count, 0, 999, "The timer warns at this");
    i32 SIXTY_SETTING(title_frames, Unit::frames, 61, 36000, "Before the demo");
    i32 SIXTY_SETTING(title_row, Unit::count, 0, 29,
                      "The title screen shows the game's title on this row; 0 for none",
                      .fallback = 0);
    i32 SIXTY_SETTING(card_frames, Unit::frames, 1, 3600, "A level's card");
    i32 SIXTY_SETTING(death_pause_frames, Unit::frames, 0, 3600, "Before the hop");
    i32 SIXTY_SETTING(death_hop, Unit::speed, 0, 16, "Upward");
    i32 SIXTY_SETTING(death_frames, Unit::frames, 1, 3600, "The whole death");
    i32 SIXTY_SETTING(clear_frames, Unit::frames, 1, 3600, "The cheer at the goal");
    i32 SIXTY_SETTING(tally_rate, Unit::count, 1, 999, "Ticks turned to points on each frame");
    i32 SIXTY_SETTING(tally_pause_frames, Unit::frames, 20, 3600, "After the tally");
};

struct Tuning {
    RunTuning SIXTY_SETTINGS(run);
    CameraTuning SIXTY_SETTINGS(camera);
    VerticalCameraTuning SIXTY_SETTINGS(vertical_camera);
    WallTuning SIXTY_SETTINGS(wall);
    DashTuning SIXTY_SETTINGS(dash);
    SpawnTuning SIXTY_SETTINGS(spawn);
    HeroTuning SIXTY_SETTINGS(hero);
    TerrainTuning SIXTY_SETTINGS(terrain);
    ThingTuning SIXTY_SETTINGS(things);
    EnemyTuning SIXTY_SETTINGS(enemies);
    GuardTuning SIXTY_SETTINGS(guard);
    BossTuning SIXTY_SETTINGS(bosses);
    LightTuning SIXTY_SETTINGS(light);
    NightTuning SIXTY_SETTINGS(night);
    ScoreTuning SIXTY_SETTINGS(score);
    ParticleTuning SIXTY_SETTINGS(particles);
    FlowTuning SIXTY_SETTINGS(flow);
};

enum class CameraRule : i32 { forward, both };

struct LevelSettings {
    i32 SIXTY_SETTING(time, Unit::count, 1, 999, "Ticks on the timer", .fallback = 999);
    CameraRule SIXTY_CHOICE(camera, "Which ways the camera goes");
    i32 SIXTY_FLAG(wall_jump, "Whether walls can be slid down and jumped off");
    i32 SIXTY_FLAG(air_dash, "Whether B dashes in the air");
    i32 SIXTY_FLAG(hero_rides_alone, "Whether enemies and items fall through moving platforms");
    i32 SIXTY_FLAG(dark, "Whether the level is in shadow, away from her and the lamps");
    std::array<i32, 3> SIXTY_SETTING(shadow, Unit::count, 0, colour_count - 1,
                                     "The colours of tiles in the dark, darkest first",
                                     .fallback = black);
    i32 SIXTY_FLAG(lamps_locked, "Whether she cannot light or shut any lamp");
    std::array<i32, 2> SIXTY_SETTING(map_spot, Unit::pixels, 0, 65535,
                                     "Its x and y on the world map", .fallback = 0);
};

}  // namespace sixty::platformer
