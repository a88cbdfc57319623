// The tiles, objects, art and sounds that the rules expect of a cartridge.
#pragma once

#include "sixty/core/kit/kit.hpp"

namespace sixty::platformer {

enum class Tile : u8 {
    empty,
    solid,
    ledge,
    brick,
    coin_block,
    power_block,
    star_block,
    life_block,
    hidden_coin_block,
    hidden_life_block,
    used_block,
    coin,
    spikes,
    spring,
    slope_up,
    slope_down,
    ramp_up_low,
    ramp_up_high,
    ramp_down_high,
    ramp_down_low,
    ladder,
    water,
    door,
    ice,
    conveyor_left,
    conveyor_right,
    crumbling,
    on_block,
    off_block,
};

inline constexpr auto tile_kinds = tile_kinds_of<Tile>({
    {Tile::empty, "Air and scenery"},
    {Tile::solid, "Ground and walls"},
    {Tile::ledge, "A floor that can be jumped up through"},
    {Tile::brick, "A big hero breaks it from below"},
    {Tile::coin_block, "Gives a coin"},
    {Tile::power_block, "Gives honey to a small hero, and a lantern to a big one"},
    {Tile::star_block, "Gives a firefly, for invincibility"},
    {Tile::life_block, "Gives a heart"},
    {Tile::hidden_coin_block, "Not there until it is hit from below",
     TileKind::Picture::editor_only},
    {Tile::hidden_life_block, "The same, with a heart", TileKind::Picture::editor_only},
    {Tile::used_block, "What any block becomes", TileKind::Picture::appears_in_play},
    {Tile::coin, "Collected by touch"},
    {Tile::spikes, "The lower half of the cell hurts"},
    {Tile::spring, "Throws the hero who lands on it"},
    {Tile::slope_up, "Rises one cell to the right", {}, Tile::slope_down},
    {Tile::slope_down, "Falls one cell to the right", {}, Tile::slope_up},
    {Tile::ramp_up_low, "The first half of a gentle rise", {}, Tile::ramp_down_low},
    {Tile::ramp_up_high, "The second half of a gentle rise", {}, Tile::ramp_down_high},
    {Tile::ramp_down_high, "The first half of a gentle fall", {}, Tile::ramp_up_high},
    {Tile::ramp_down_low, "The second half of a gentle fall", {}, Tile::ramp_up_low},
    {Tile::ladder, "Climbed with Up and Down. Its top can be stood on"},
    {Tile::water, "The hero swims in it", TileKind::Picture::background},
    {Tile::door, "Solid until it is touched with a key"},
    {Tile::ice, "A slippery floor"},
    {Tile::conveyor_left, "Carries what stands on it to the left", {}, Tile::conveyor_right},
    {Tile::conveyor_right, "Carries what stands on it to the right", {}, Tile::conveyor_left},
    {Tile::crumbling, "Falls away under the hero, and later comes back"},
    {Tile::on_block, "Solid, until a switch turns it off", TileKind::Picture::appears_in_play},
    {Tile::off_block, "Not there, until a switch turns it on", TileKind::Picture::appears_in_play},
});

// The enemy classes come straight after `start`, so that a class can also serve as `Enemy::kind` in
// RAM, where 0 means none.
enum class Object : u8 {
    start,
    walker,
    wary,
    sheller,
    spiky,
    hopper,
    flyer,
    dweller,
    guard,
    toad,
    moth,
    goal,
    checkpoint,
    platform,
    pipe,
    exit,
    room,
    path,
    switch_,
    sign,
    // The items come last, in the order of their animations.
    honey,
    lantern,
    firefly,
    heart,
    coin,
    key,
};

enum class Facing : i32 { hero, left, right };

// Every enemy's properties start with these.
struct Gait {
    i32 SIXTY_SETTING(speed, Unit::speed, 0, 7, "Of its usual move; 0 for that of its species",
                      .fallback = 0);
    Facing SIXTY_CHOICE(facing, "Which way it sets off");
};

struct FlyerRoute {
    Gait SIXTY_SETTINGS(gait);
    PingPong SIXTY_SETTINGS(swing);
};

struct PlatformRoute {
    PingPong SIXTY_SETTINGS(swing);
    i32 SIXTY_SETTING(path, Unit::object, 0, Spawner::most_objects,
                      "A path to follow, in place of dx, dy and period", .fallback = 0);
    i32 SIXTY_FLAG(waits, "Whether it starts only when the hero stands on it");
};

struct GuardPost {
    Gait SIXTY_SETTINGS(gait);
    i32 SIXTY_SETTING(range, Unit::pixels, 0, 128, "How far it patrols to either side",
                      .fallback = 48);
};

struct PipeLink {
    i32 SIXTY_SETTING(to, Unit::object, 0, Spawner::most_objects,
                      "The pipe or exit that it leads to", .fallback = 0);
};

inline constexpr auto object_classes = object_classes_of<Object>({
    {Object::start, "Where the hero begins"},
    {Object::walker, "Walks, and turns at walls", settings_of<Gait>},
    {Object::wary, "A walker that turns at ledges too", settings_of<Gait>},
    {Object::sheller, "Hides in a shell that can be kicked", settings_of<Gait>},
    {Object::spiky, "A walker that cannot be stomped", settings_of<Gait>},
    {Object::hopper, "Hops toward the hero", settings_of<Gait>},
    {Object::flyer, "Flies to and fro", settings_of<FlyerRoute>},
    {Object::dweller, "Rises from the pipe that it sits on", settings_of<Gait>},
    {Object::guard, "Patrols, chases and lunges", settings_of<GuardPost>},
    {Object::toad, "A boss that leaps", settings_of<Gait>},
    {Object::moth, "A boss that flies", settings_of<Gait>},
    {Object::goal, "Touching this area clears the level, once any boss is beaten"},
    {Object::checkpoint, "Passing it moves the start here"},
    {Object::platform, "A moving ledge", settings_of<PlatformRoute>},
    {Object::pipe, "Sits on a pipe's mouth. Down enters it", settings_of<PipeLink>},
    {Object::exit, "Where a pipe drops the hero"},
    {Object::room, "A part of the map that the camera keeps inside, or outside"},
    {Object::path, "A polyline or polygon for platforms to follow", settings_of<LinePath>},
    {Object::switch_, "Touching it swaps every on_block and off_block"},
    {Object::sign, "Shows its text while the hero stands at it", settings_of<Speech>},
    {Object::honey, "Makes the hero big"},
    {Object::lantern, "Lets her throw sparks"},
    {Object::firefly, "Makes her invincible"},
    {Object::heart, "An extra life"},
    {Object::coin, "A coin that is off the grid"},
    {Object::key, "Opens one door"},
});

constexpr Object class_of(const ObjectRecord& object) {
    return static_cast<Object>(object.object_class);
}

constexpr bool is_enemy(Object object) {
    return object >= Object::walker && object <= Object::moth;
}

constexpr bool is_item(Object object) {
    return object >= Object::honey;
}

constexpr bool passes_through_tiles(Object object) {
    return object == Object::flyer || object == Object::dweller || object == Object::moth;
}

constexpr bool is_boss(Object object) {
    return object == Object::toad || object == Object::moth;
}

// The hero's animations come first, in the order of Pose: the small set, then the big set.
enum class Animation : u8 {
    hero_idle,
    hero_run,
    hero_skid,
    hero_jump,
    hero_fall,
    hero_crouch,
    hero_slide,
    hero_dash,
    hero_toss,
    hero_hurt,
    hero_cheer,
    hero_climb,
    hero_swim,
    big_idle,
    big_run,
    big_skid,
    big_jump,
    big_fall,
    big_crouch,
    big_slide,
    big_dash,
    big_toss,
    big_hurt,
    big_cheer,
    big_climb,
    big_swim,
    walker,
    walker_flat,
    walker_out,
    sheller,
    sheller_out,
    shell,
    shell_shake,
    shell_roll,
    wary,
    wary_flat,
    wary_out,
    wary_peer,
    hopper,
    hopper_leap,
    hopper_crouch,
    hopper_flat,
    hopper_out,
    flyer,
    flyer_flat,
    flyer_out,
    spiky,
    spiky_out,
    dweller,
    dweller_out,
    guard,
    guard_flat,
    guard_out,
    guard_idle,
    guard_alert,
    guard_chase,
    guard_wind_up,
    guard_lunge,
    toad,
    toad_crouch,
    toad_leap,
    toad_hurt,
    toad_out,
    moth,
    moth_wind_up,
    moth_dive,
    moth_hurt,
    moth_out,
    honey,
    lantern,
    firefly,
    heart,
    coin,
    key,
    spark,
    gloom,
    puff,
    debris,
    bumped_block,
    bumped_brick,
    score,
    goal_flame,
    checkpoint_flame,
    platform,
    switch_off,
    switch_on,
    sign,
    crumbling_block,
    splash,
};

enum class Screen : u8 { title, ending };

enum class Song : u8 { title, ending, boss, star, clear, death, game_over };

enum class Sound : u8 {
    jump,
    wall_jump,
    dash,
    stomp,
    kick,
    bump,
    shatter,
    coin,
    sprout,
    power_up,
    hurt,
    toss,
    extra_life,
    spring,
    pipe,
    checkpoint,
    boss_hit,
    boss_fall,
    alert,
    shot,
    pause,
    hurry,
    tally,
    select,
    key,
    door,
    click,
    crumble,
    splash,
    stroke,
};

}  // namespace sixty::platformer
