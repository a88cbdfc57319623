#include "things.hpp"

#include "enemies/enemies.hpp"
#include "health.hpp"
#include "lamps.hpp"
#include "mover.hpp"
#include "rewards.hpp"

namespace sixty::platformer {
namespace {

using Kind = Thing::Kind;

Size size_of(const World& world, const Thing& thing) {
    const int side = thing.kind >= Kind::spark ? world.tuning.things.missile_size
                                               : world.tuning.things.item_size;
    return {side, side};
}

Thing* free_slot(std::span<Thing> slots) {
    return find_by(slots, &Thing::kind, Kind::none);
}

Mover mover_of(const World& world, Thing& thing) {
    return {thing.body, thing.flight, thing.platform, size_of(world, thing)};
}

bool hits_wall(World& world, Thing& thing) {
    return walk_at_speed(world, mover_of(world, thing), thing.speed.raw());
}

void fall(World& world, Thing& thing, int bounce) {
    fall(world, mover_of(world, thing));
    if (bounce > 0 && thing.flight.grounded()) thing.flight.launch(bounce);
}

// move_item, move_spark and move_shot each return false when the thing should be removed.
bool move_item(World& world, Thing& item) {
    const ThingTuning& tuning = world.tuning.things;
    const Size size = size_of(world, item);
    if (item.frames <= tuning.sprout_frames) {
        const auto risen = [&](int frames) { return frames * tile_size / tuning.sprout_frames; };
        item.body.y -= pixels(risen(item.frames) - risen(item.frames - 1));
        return true;
    }
    if (!push_out(item.body, size, world.terrain(), 2 * tile_size)) return false;
    if (hits_wall(world, item)) item.speed = -item.speed;
    fall(world, item, item.kind == Kind::firefly ? tuning.firefly_bounce : 0);
    if (!hitbox_of(world, item).overlaps(hero_hitbox(world))) return true;
    collect_item(world, item.kind, item.body);
    return false;
}

bool move_spark(World& world, Thing& spark) {
    const bool stopped = hits_wall(world, spark) || is_submerged(world, mover_of(world, spark));
    fall(world, spark, world.tuning.things.spark_bounce);
    light_lamps_in(world, hitbox_of(world, spark));
    if (!stopped && !burn_enemy_in(world, hitbox_of(world, spark))) return true;
    spawn_particle(world, Particle::Kind::puff, spark.body);
    return false;
}

bool move_shot(World& world, Thing& shot) {
    const Size size = size_of(world, shot);
    if (hitbox_of(world, shot).overlaps(hero_hitbox(world))) hurt_hero(world);
    if (!hits_wall(world, shot) &&
        !move_down(shot.body, size, subpixels(shot.flight.speed.raw()), world.terrain()))
        return true;
    spawn_particle(world, Particle::Kind::puff, shot.body);
    return false;
}

[[gnu::noinline]] void move_thing(World& world, Thing& thing, bool (*move)(World&, Thing&)) {
    if (world.memory.mode != Mode::playing) return;
    count_up(thing.frames);
    const bool lost =
        thing.body.y.whole() > world.room().bottom + tile_size ||
        Spawner::has_strayed(world.tuning.spawn, thing.body.box({}), world.active_area());
    if (lost || !move(world, thing)) thing = {};
}

void move_each(World& world, auto& slots, bool (*move)(World&, Thing&)) {
    for (Thing& thing : slots) {
        if (thing.kind != Kind::none) move_thing(world, thing, move);
    }
}

}  // namespace

[[gnu::cold, gnu::noinline]] void collect_item(World& world, Kind kind, const Body& where) {
    award(world, kind == Kind::heart ? score_steps : world.tuning.score.item_step, where);
    if (kind == Kind::honey) empower_hero(world, Power::big);
    if (kind == Kind::lantern) empower_hero(world, Power::lantern);
    if (kind == Kind::firefly) make_invincible(world);
}

[[gnu::cold, gnu::noinline]] void sprout_item(World& world, Kind kind, const Body& block) {
    // If no slot is free, the oldest item is replaced.
    Thing* slot = free_slot(world.state.items);
    if (slot == nullptr)
        slot = &best_of(world.state.items, [](const Thing& item) { return item.frames; });
    *slot = {block,
             {},
             Speed::from_raw(kind == Kind::lantern ? 0 : world.tuning.things.item_speed),
             0,
             kind};
    world.play(Sound::sprout);
}

[[gnu::cold, gnu::noinline]] void throw_spark(World& world) {
    Thing* const slot = free_slot(world.state.sparks);
    if (slot == nullptr) return;
    Hero& hero = world.hero;
    const Body hand{hero.body.x, hero.body.y - pixels(world.hero_size().height / 2)};
    *slot = {hand,
             {},
             Speed::from_raw(world.tuning.things.spark_speed) * sign(hero.runner.facing),
             0,
             Kind::spark};
    slot->flight.drop();
    hero.toss_frames = static_cast<u16>(world.tuning.hero.toss_frames);
    world.play(Sound::toss);
}

[[gnu::cold, gnu::noinline]] void fire_shot(World& world, const Body& from, int rightward,
                                            int downward) {
    Thing* const slot = free_slot(world.state.shots);
    if (slot == nullptr) return;
    *slot = {
        from, {.speed = Speed::from_raw(downward)}, Speed::from_raw(rightward), 0, Kind::gloom};
    world.play(Sound::shot);
}

void fire_both_ways(World& world, const Body& from) {
    for (const int side : {-1, 1}) fire_shot(world, from, side * world.tuning.bosses.shot_speed, 0);
}

void fire_at_hero(World& world, const Body& from) {
    const Velocity aim = velocity_toward(from, world.hero_x(), world.hero_box().centre_y(),
                                         world.tuning.bosses.shot_speed);
    fire_shot(world, from, aim.rightward, aim.downward);
}

Box hitbox_of(const World& world, const Thing& thing) {
    return thing.body.box(size_of(world, thing));
}

void move_things(World& world) {
    move_each(world, world.state.items, move_item);
    move_each(world, world.state.sparks, move_spark);
    move_each(world, world.state.shots, move_shot);
}

}  // namespace sixty::platformer
