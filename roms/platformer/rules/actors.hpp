// The RAM layout of the hero, enemies, items, missiles and particles. Moving platforms have none,
// since their positions follow from the clock.
#pragma once

#include <utility>

#include "schema.hpp"
#include "sixty/core/kit/dash.hpp"
#include "sixty/core/kit/forgiveness.hpp"
#include "sixty/core/kit/runner.hpp"
#include "sixty/core/kit/wall_grip.hpp"

namespace sixty::platformer {

enum class Pose : u8 { idle, run, skid, jump, fall, crouch, slide, dash, toss, hurt, cheer };

inline constexpr auto pose_names = std::to_array<std::string_view>(
    {"idle", "run", "skid", "jump", "fall", "crouch", "slide", "dash", "toss", "hurt", "cheer"});

struct Hero {
    Body body;
    Runner runner;
    Flight flight;
    Forgiveness forgiveness;
    Dash dash;
    WallGrip wall;
    u16 platform = 0;
    u16 pipe = 0;
    i16 pipe_frames = 0;
    u16 safe_frames = 0;
    u16 star_frames = 0;
    u16 stride = 0;
    u16 pose_frames = 0;
    Pose pose = Pose::idle;
    u8 crouching = 0;
    u8 sprung = 0;
    u8 chain = 0;
    u16 toss_frames = 0;
};

inline constexpr std::array hero_fields = {
    group(&Hero::body, "", body_fields),
    group(&Hero::runner, "", runner_fields),
    group(&Hero::flight, "", flight_fields),
    group(&Hero::forgiveness, "", forgiveness_fields),
    group(&Hero::dash, "dash", dash_fields),
    group(&Hero::wall, "wall", wall_grip_fields),
    field(&Hero::platform, "platform", "The one being ridden, as an object from 1"),
    field(&Hero::pipe, "pipe", "The one being sunk into, as an object from 1"),
    field(&Hero::pipe_frames, "pipe_frames", "Frames left of sinking; negative for rising"),
    field(&Hero::safe_frames, "safe_frames", "Frames left of the safety after a hit"),
    field(&Hero::star_frames, "star_frames", "Frames left of invincibility"),
    field(&Hero::stride, "stride", "Distance run, in 1/16 px, which paces the legs"),
    field(&Hero::pose_frames, "pose_frames", "Frames in this pose"),
    field(&Hero::pose, "pose", "What the hero is seen doing", pose_names),
    field(&Hero::crouching, "crouching", "1 while ducking"),
    field(&Hero::sprung, "sprung", "1 while flying from a spring"),
    field(&Hero::chain, "chain", "Stomps since the last landing"),
    field(&Hero::toss_frames, "toss_frames", "Frames left of the throwing pose"),
};

// All enemy state machines share this set of states. Each species uses only a few.
enum class Act : u8 {
    none,
    walking,
    idle,
    resting,
    shaking,
    rolling,
    winding_up,
    attacking,
    rising,
    sinking,
    alert,
    chasing,
    hovering,
    asleep,
    hurt,
    flat,
    knocked_out,
};

inline constexpr auto act_names = std::to_array<std::string_view>(
    {"none", "walking", "idle", "resting", "shaking", "rolling", "winding_up", "attacking",
     "rising", "sinking", "alert", "chasing", "hovering", "asleep", "hurt", "flat", "knocked_out"});

inline constexpr auto enemy_names = [] {
    std::array<std::string_view, index_of(Object::moth) + 1> names{"none"};
    for (usize kind = 1; kind < names.size(); ++kind) names[kind] = object_classes[kind].name;
    return names;
}();

struct Enemy {
    Body body;
    Flight flight;
    u16 frames = 0;
    u16 object = 0;
    Object kind{};
    Act act = Act::none;
    i8 facing = 0;
    u8 chain = 0;
    u8 wounds = 0;
    u8 harmless = 0;

    bool alive() const { return act != Act::none && act < Act::flat; }
    int x() const { return body.x.whole(); }
    int y() const { return body.y.whole(); }

    void begin(Act next) {
        act = next;
        frames = 0;
    }
    // Switches to `next` once the current act has lasted `duration` frames. Returns whether it
    // switched.
    bool after(int duration, Act next) {
        if (frames < duration) return false;
        begin(next);
        return true;
    }
    void turn() { facing = facing > 0 ? -1 : 1; }
    void face(int target_x) { facing = target_x > x() ? 1 : -1; }
};

inline constexpr std::array enemy_fields = {
    group(&Enemy::body, "", body_fields),
    group(&Enemy::flight, "", flight_fields),
    field(&Enemy::frames, "frames", "Frames in this act"),
    field(&Enemy::object, "object", "The map's object that it came from, from 1"),
    field(&Enemy::kind, "kind", "Its species", enemy_names),
    field(&Enemy::act, "act", "Its state; none for a free slot", act_names),
    field(&Enemy::facing, "facing", "1 for right, -1 for left"),
    field(&Enemy::chain, "chain", "Enemies that this shell has knocked out"),
    field(&Enemy::wounds, "wounds", "The damage that a boss has taken"),
    field(&Enemy::harmless, "harmless",
          "1 from a stomp or a kick until it and the hero have parted"),
};

// A Thing is an item, one of the hero's sparks, or a boss's shot (`gloom`).
struct Thing {
    enum class Kind : u16 { none, honey, lantern, firefly, heart, spark, gloom };

    Body body;
    Flight flight;
    Speed speed;
    u16 frames = 0;
    Kind kind = Kind::none;
};

inline constexpr auto thing_names = std::to_array<std::string_view>(
    {"none", "honey", "lantern", "firefly", "heart", "spark", "gloom"});

inline constexpr std::array thing_fields = {
    group(&Thing::body, "", body_fields),
    group(&Thing::flight, "", flight_fields),
    field(&Thing::speed, "vx", "Rightward speed, in px a frame"),
    field(&Thing::frames, "frames", "Its age"),
    field(&Thing::kind, "kind", "What it is; none for a free slot", thing_names),
};

// A Particle is a visual effect with no collisions. Its position is computed from its age.
struct Particle {
    enum class Kind : u8 { none, bump, coin, debris, puff, score };

    u16 x = 0;
    i16 y = 0;
    Kind kind = Kind::none;
    u8 frames = 0;
    u16 step = 0;
};

inline constexpr auto particle_names =
    std::to_array<std::string_view>({"none", "bump", "coin", "debris", "puff", "score"});

inline constexpr std::array particle_fields = {
    field(&Particle::x, "x", "Where it began, in px"),
    field(&Particle::y, "y", "Where its foot began, in px"),
    field(&Particle::kind, "kind", "What it shows; none for a free slot", particle_names),
    field(&Particle::frames, "frames", "Its age"),
    field(&Particle::step, "step",
          "For a score, its place on the ladder; for a bump, the tile's kind"),
};

}  // namespace sixty::platformer
