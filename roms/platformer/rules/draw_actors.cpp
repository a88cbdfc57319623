#include "draw.hpp"
#include "enemies/species.hpp"
#include "platforms.hpp"

namespace sixty::platformer {
namespace {

// With the lantern, the hero wears the second sprite palette.
constexpr u8 lantern_palette = 1;
constexpr u32 blink_frames = 4;

Animation hero_animation(Pose pose, bool big) {
    const usize first = index_of(big ? Animation::big_idle : Animation::hero_idle);
    return static_cast<Animation>(first + std::min(index_of(pose), index_of(Pose::swim)));
}

SpriteStyle hero_style(const ConstWorld& world) {
    return world.memory.power == Power::lantern ? SpriteStyle{.palette = lantern_palette}
                                                : SpriteStyle{};
}

// Returns where to draw an actor, which on a slope is lower than the corner that it rests on.
Body on_the_ground(const ConstWorld& world, const Body& body, const Flight& flight, int width) {
    if (!world.has(Feature::slopes) || !flight.grounded()) return body;
    return {body.x, body.y + pixels(gap_to_slope(body, {width, 1}, world.terrain()))};
}

void draw_hero(const ConstWorld& world, SpriteList& sprites) {
    const Hero& hero = world.hero;
    const LevelState& state = world.state;
    if (hero.safe_frames > 0 && state.freeze_frames == 0 && hero.pipe_frames == 0 &&
        state.clock / 2 % 2 != 0 && world.memory.mode != Mode::paused)
        return;

    SpriteStyle style = hero_style(world);
    style.mirrored = (hero.pose == Pose::slide ? hero.wall.side : hero.runner.facing) < 0;
    style.behind_tiles = hero.pipe_frames != 0;
    if (hero.star_frames > 0) {
        // The flashing slows for the last two seconds, to warn that invincibility is ending.
        const u32 pace = hero.star_frames > 2 * frames_per_second ? blink_frames : 3 * blink_frames;
        style.palette = static_cast<u8>(hero.star_frames / pace % 4);
    }
    bool big = world.memory.power != Power::small;
    Pose pose = hero.pose;
    if (state.freeze_frames > 0) {
        const bool was_hit = hero.safe_frames > world.tuning.hero.safe_frames;
        // While the game is frozen, the hero flickers between her old size and her new one.
        if (state.freeze_frames / blink_frames % 2 != 0) big = was_hit;
        pose = was_hit ? Pose::hurt : Pose::idle;
    }
    const bool paced = pose == Pose::run || pose == Pose::climb;
    sprites.add(hero_animation(pose, big), paced ? hero.stride / 16 : hero.pose_frames,
                on_the_ground(world, hero.body, hero.flight, world.tuning.hero.width), style);
}

// Her keys float along behind her.
void draw_keys(const ConstWorld& world, SpriteList& sprites) {
    const int behind = -sign(world.hero.runner.facing);
    for (int key = 0; key < std::min<int>(world.state.keys, 3); ++key) {
        sprites.add(Animation::key, world.state.clock, world.hero_x() + behind * (12 + 6 * key),
                    world.hero_box().top + 2 - 4 * key);
    }
}

void draw_enemy(const ConstWorld& world, SpriteList& sprites, const Enemy& enemy) {
    if (enemy.act == Act::none || (enemy.kind == Object::dweller && enemy.act == Act::asleep))
        return;
    const Species& species = species_of(enemy);
    const int x = enemy.x();
    SpriteStyle style{.mirrored = enemy.facing < 0};
    if (enemy.act == Act::knocked_out) {
        style.upside_down = !is_boss(enemy.kind);
        sprites.add(species.knocked_out, enemy.frames, x,
                    enemy.y() - (style.upside_down ? tile_size : 0), style);
        return;
    }
    style.behind_tiles = enemy.kind == Object::dweller;
    if (enemy.act == Act::hurt || (enemy.act == Act::rising && enemy.wounds > 0))
        style.palette = static_cast<u8>(enemy.frames / blink_frames % 4);
    sprites.add(enemy.act == Act::flat ? species.flat : species.picture(enemy), enemy.frames,
                passes_through_tiles(enemy.kind)
                    ? enemy.body
                    : on_the_ground(world, enemy.body, enemy.flight, world.tuning.enemies.size),
                style);
}

void draw_thing(const ConstWorld& world, SpriteList& sprites, const Thing& thing) {
    static constexpr std::array animations = {Animation::honey,   Animation::lantern,
                                              Animation::firefly, Animation::heart,
                                              Animation::spark,   Animation::gloom};
    if (thing.kind == Thing::Kind::none) return;
    const bool sprouting =
        thing.kind < Thing::Kind::spark && thing.frames < world.tuning.things.sprout_frames;
    // A sprouting item stays hidden while its block is bumped, since the block's tile is not drawn
    // then and cannot cover it.
    if (sprouting && thing.frames < world.tuning.particles.frames[0]) return;
    sprites.add(pick(animations, index_of(thing.kind) - 1), thing.frames,
                sprouting
                    ? thing.body
                    : on_the_ground(world, thing.body, thing.flight, world.tuning.things.item_size),
                {.behind_tiles = sprouting});
}

void draw_particle(const ConstWorld& world, SpriteList& sprites, const Particle& particle) {
    const ParticleTuning& tuning = world.tuning.particles;
    const int x = particle.origin.x.whole();
    const int y = particle.origin.y.whole();
    const int age = particle.frames;
    const int thrown = (tuning.toss * age - tuning.gravity * age * age / 2) >> 8;
    const int drift = tuning.drift * age >> 8;
    switch (particle.kind) {
    case Particle::Kind::bump:
        sprites.add(particle.step == index_of(Tile::brick) ? Animation::bumped_brick
                                                           : Animation::bumped_block,
                    age, x, y - std::min(age, tuning.frames[0] - age));
        break;
    case Particle::Kind::coin: sprites.add(Animation::coin, age, x, y - thrown); break;
    case Particle::Kind::debris:
        for (const int side : {-1, 1}) {
            const SpriteStyle style{.mirrored = age / 4 % 2 == 0};
            sprites.add(Animation::debris, age, x + side * (4 + 2 * drift), y - thrown + 2 * drift,
                        style);
            sprites.add(Animation::debris, age, x + side * (4 + drift), y - thrown - pattern_size,
                        style);
        }
        break;
    case Particle::Kind::puff: sprites.add(Animation::puff, age, x, y); break;
    case Particle::Kind::splash: sprites.add(Animation::splash, age, x, y); break;
    case Particle::Kind::score: sprites.add(Animation::score, particle.step, x, y - drift); break;
    default: break;
    }
}

void draw_platforms(const ConstWorld& world, SpriteList& sprites) {
    each_platform_near(
        world, world.camera().view().grown(2 * tile_size), [&](const Platform& platform) {
            const Box box = platform.now();
            // The picture is two tiles wide. A wider platform repeats it, with the last copy flush
            // with the right edge.
            for (int left = box.left; left < box.right; left += 2 * tile_size) {
                sprites.add(Animation::platform, world.state.clock,
                            std::max(std::min(left, box.right - 2 * tile_size), box.left), box.top);
            }
        });
}

}  // namespace

void draw_hero_at(const ConstWorld& world, SpriteList& sprites, Pose pose, u32 time, int x, int y) {
    sprites.add(hero_animation(pose, world.memory.power != Power::small), time, x, y,
                hero_style(world));
}

void draw_actors(const ConstWorld& world, SpriteList& sprites) {
    const LevelState& state = world.state;
    draw_hero(world, sprites);
    sprites.pin();
    for (const Thing& thing : state.shots) draw_thing(world, sprites, thing);
    for (const Enemy& enemy : state.enemies) draw_enemy(world, sprites, enemy);
    for (const Thing& thing : state.sparks) draw_thing(world, sprites, thing);
    for (const Particle& particle : state.particles) draw_particle(world, sprites, particle);
    for (const Thing& thing : state.items) draw_thing(world, sprites, thing);
    draw_keys(world, sprites);
    draw_platforms(world, sprites);
    draw_fixtures(world, sprites);
}

}  // namespace sixty::platformer
