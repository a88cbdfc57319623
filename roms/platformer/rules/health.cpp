#include "health.hpp"

namespace sixty::platformer {

Box hero_hitbox(const World& world) {
    const HeroTuning& tuning = world.tuning.hero;
    if (world.memory.power == Power::small) return hitbox_at(world.hero.body, tuning.small_hitbox);
    return hitbox_at(world.hero.body,
                     world.hero.crouching != 0 ? tuning.crouch_hitbox : tuning.big_hitbox);
}

[[gnu::cold, gnu::noinline]] void empower_hero(World& world, Power power) {
    world.play(Sound::power_up);
    if (power <= world.memory.power) return;
    if (world.memory.power == Power::small) {
        // The hero grows in a crouch, in case the ceiling is low. She stands on her next move if
        // there is room.
        world.hero.crouching = 1;
        world.state.freeze_frames = static_cast<u8>(world.tuning.hero.grow_frames);
    }
    world.memory.power = power;
}

[[gnu::cold, gnu::noinline]] void make_invincible(World& world) {
    world.hero.star_frames = static_cast<u16>(world.tuning.hero.star_frames);
    play_fitting_song(world);
}

[[gnu::cold, gnu::noinline]] void hurt_hero(World& world) {
    if (world.hero.safe_frames > 0 || world.hero.star_frames > 0) return;
    if (world.memory.power == Power::small) return kill_hero(world);
    world.memory.power = world.memory.power == Power::big ? Power::small : Power::big;
    world.state.freeze_frames = static_cast<u8>(world.tuning.hero.hit_freeze_frames);
    // The extra frame makes up for the decrement that comes before the next frame's collisions.
    world.hero.safe_frames = static_cast<u16>(world.tuning.hero.safe_frames + 1);
    world.play(Sound::hurt);
}

[[gnu::cold, gnu::noinline]] void kill_hero(World& world) {
    world.memory.mode = Mode::dying;
    world.memory.mode_frames = 0;
    world.memory.power = Power::small;
    world.memory.system.play_song(Song::death);
    world.hero = {.body = world.hero.body,
                  .runner = {},
                  .flight = {},
                  .jump_assist = {},
                  .dash = {},
                  .wall = {},
                  .pose = Pose::hurt};
    world.hero.flight.launch(world.tuning.flow.death_hop);
    world.state.freeze_frames = 0;
    world.state.sign = {};
}

void count_down_protection(World& world) {
    Hero& hero = world.hero;
    if (hero.safe_frames > 0) --hero.safe_frames;
    if (hero.star_frames > 0 && --hero.star_frames == 0) play_fitting_song(world);
}

[[gnu::cold, gnu::noinline]] void play_fitting_song(World& world) {
    System& system = world.memory.system;
    const auto fighting = [](const Enemy& enemy) {
        return enemy.alive() && is_boss(enemy.kind) && enemy.act != Act::asleep;
    };
    if (world.hero.star_frames > 0) {
        system.play_song(Song::star);
    } else if (std::any_of(world.state.enemies.begin(), world.state.enemies.end(), fighting)) {
        system.play_song(Song::boss);
    } else {
        system.play_level_song(enum_names<Song>, world.memory.level);
    }
}

}  // namespace sixty::platformer
