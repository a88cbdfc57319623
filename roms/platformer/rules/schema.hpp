// The tiles and objects that the rules expect of a cartridge's maps.
#pragma once

#include "assets.hpp"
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
    // Each kind that light changes is followed by what it is in the light.
    ghost,
    lit_ghost,
    shade,
    lit_shade,
    bud,
    lit_bud,
    tendril,
    lit_tendril,
    bulb,
    lit_bulb,
    briar,
    lit_briar,
    snapper,
    lit_snapper,
    frost,
    lit_frost,
    thermal,
    lit_thermal,
    // These are only pictures.
    glow,
    glow_edge,
    gloom,
    gloom_edge,
};

inline constexpr auto in_play = TileKind::Picture::appears_in_play;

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
    {Tile::used_block, "What any block becomes", in_play},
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
    {Tile::on_block, "Solid, until a switch turns it off", in_play},
    {Tile::off_block, "Not there, until a switch turns it on", in_play},
    {Tile::ghost, "Solid only in the light"},
    {Tile::lit_ghost, "A ghost in the light", in_play},
    {Tile::shade, "Solid only in the dark"},
    {Tile::lit_shade, "A shade in the light", in_play},
    {Tile::bud, "Opens into a ledge in the light"},
    {Tile::lit_bud, "A bud in the light", in_play},
    {Tile::tendril, "Unrolls into a ladder in the light"},
    {Tile::lit_tendril, "A tendril in the light", in_play},
    {Tile::bulb, "Solid, and a spring in the light"},
    {Tile::lit_bulb, "A bulb in the light", in_play},
    {Tile::briar, "Spikes that draw back from the light"},
    {Tile::lit_briar, "A briar in the light", in_play},
    {Tile::snapper, "Spikes that come out in the light"},
    {Tile::lit_snapper, "A snapper in the light", in_play},
    {Tile::frost, "Ice that thaws to water in the light"},
    {Tile::lit_frost, "Frost in the light", in_play},
    {Tile::thermal, "Air that lifts the hero in the light"},
    {Tile::lit_thermal, "A thermal in the light", in_play},
    {Tile::glow, "Drawn in the empty cells that a lamp lights", in_play},
    {Tile::glow_edge, "The rim of the glow", in_play},
    {Tile::gloom, "Drawn where the gloom has reached", in_play},
    {Tile::gloom_edge, "The front of the gloom", in_play},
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
    spitter,
    bogle,
    chafer,
    pike,
    snuffer,
    gargoyle,
    toad,
    moth,
    heron,
    mantis,
    mole,
    walrus,
    raven,
    eclipse,
    goal,
    checkpoint,
    platform,
    pipe,
    exit,
    room,
    path,
    gloom,
    lamp,
    switch_,
    sign,
    // The items come last, in the order of their animations.
    honey,
    lantern,
    firefly,
    heart,
    coin,
    key,
    ember,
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

struct GoalSettings {
    i32 SIXTY_FLAG(great, "Whether a great lamp rises here, once any boss is beaten");
    i32 SIXTY_SETTING(leads_to, Unit::count, 0, 255,
                      "For a secret exit, the level that it leads to; 0 for the next",
                      .fallback = 0);
};

enum class LampStyle : i32 { lamp, shutter, beacon, torch, wisp };

struct LampSettings {
    static constexpr int widest = 128;

    LampStyle SIXTY_CHOICE(style, "How it looks and behaves");
    i32 SIXTY_SETTING(radius, Unit::pixels, 16, LampSettings::widest, "Of its light",
                      .fallback = 64);
    i32 SIXTY_SETTING(burn, Unit::frames, 0, 7200, "Until it goes out; 0 for never", .fallback = 0);
    i32 SIXTY_SETTING(path, Unit::object, 0, Spawner::most_objects,
                      "A path that it follows while it is lit", .fallback = 0);
    i32 SIXTY_SETTING(next, Unit::object, 0, Spawner::most_objects,
                      "Another lamp, which this one lights", .fallback = 0);
    i32 SIXTY_FLAG(lit, "Whether it is lit from the start");
};

enum class GloomHeading : i32 { right, up };

struct GloomSettings {
    GloomHeading SIXTY_CHOICE(heading, "Which way it spreads");
    i32 SIXTY_SETTING(speed, Unit::speed, 0, 7, "Of its front", .fallback = 256);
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
    {Object::spitter, "A plant that wakes in the light and spits", settings_of<Gait>},
    {Object::bogle, "Drifts after the hero in the dark, and flees the light", settings_of<Gait>},
    {Object::chafer, "Drops on the hero, unless a light has drawn it away", settings_of<Gait>},
    {Object::pike, "Swims, and darts at a hero who swims in the light", settings_of<Gait>},
    {Object::snuffer, "Flies to lit lamps and puts them out", settings_of<Gait>},
    {Object::gargoyle, "A flyer that the light turns to stone", settings_of<FlyerRoute>},
    {Object::toad, "A boss that leaps", settings_of<Gait>},
    {Object::moth, "A boss that flies", settings_of<Gait>},
    {Object::heron, "A boss that is dazed when it lunges into the light", settings_of<Gait>},
    {Object::mantis, "A boss that is dazed when it lands in the light", settings_of<Gait>},
    {Object::mole, "A boss that is dazed when it bursts up and lands in the light",
     settings_of<Gait>},
    {Object::walrus, "A boss that is dazed when it slides into water", settings_of<Gait>},
    {Object::raven, "A boss that rests high up after each swoop", settings_of<Gait>},
    {Object::eclipse, "A boss that is dazed when every lamp in view is lit", settings_of<Gait>},
    {Object::goal, "Touching this area clears the level, once any boss is beaten",
     settings_of<GoalSettings>},
    {Object::checkpoint, "Passing it moves the start here"},
    {Object::platform, "A moving ledge", settings_of<PlatformRoute>},
    {Object::pipe, "Sits on a pipe's mouth. Down enters it", settings_of<PipeLink>},
    {Object::exit, "Where a pipe drops the hero"},
    {Object::room, "A part of the map that the camera keeps inside, or outside"},
    {Object::path, "A polyline or polygon for platforms or lamps to follow", settings_of<LinePath>},
    {Object::gloom, "An area that fills with deadly dark behind the hero",
     settings_of<GloomSettings>},
    {Object::lamp, "Lit by a touch, a spark or a shell", settings_of<LampSettings>},
    {Object::switch_, "Touching it swaps every on_block and off_block"},
    {Object::sign, "Shows its text while the hero stands at it", settings_of<Speech>},
    {Object::honey, "Makes the hero big"},
    {Object::lantern, "Lets her throw sparks"},
    {Object::firefly, "Makes her invincible"},
    {Object::heart, "An extra life"},
    {Object::coin, "A coin that is off the grid"},
    {Object::key, "Opens one door"},
    {Object::ember, "One of up to three that a level hides. The battery keeps it"},
});

constexpr Object class_of(const ObjectRecord& object) {
    return static_cast<Object>(object.object_class);
}

constexpr bool is_enemy(Object object) {
    return object >= Object::walker && object <= Object::eclipse;
}

// Lamps, switches, signs and items are the size of their pictures, whatever the size of their
// objects. A lamp also counts in the cell below it, so one on a post is lit by walking past.
constexpr Box touch_box_of(const ObjectRecord& object) {
    Box box = body_at(object).box({tile_size, tile_size});
    if (class_of(object) == Object::lamp) box.bottom += tile_size;
    return box;
}

constexpr bool is_item(Object object) {
    return object >= Object::honey;
}

// These enemies react to light, and move through the air or the water.
constexpr bool is_night_flyer(Object object) {
    return object >= Object::bogle && object <= Object::gargoyle;
}

// These bosses can be hurt only while they are dazed.
constexpr bool is_night_boss(Object object) {
    return object >= Object::heron && object <= Object::eclipse;
}

constexpr bool passes_through_tiles(Object object) {
    return object == Object::flyer || object == Object::dweller || object == Object::moth ||
           is_night_flyer(object) || is_night_boss(object);
}

constexpr bool has_route(Object object) {
    return object == Object::flyer || object == Object::gargoyle;
}

constexpr bool is_boss(Object object) {
    return object >= Object::toad && object <= Object::eclipse;
}

}  // namespace sixty::platformer
