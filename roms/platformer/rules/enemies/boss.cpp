#include "boss.hpp"

#include "../health.hpp"
#include "../rewards.hpp"

namespace sixty::platformer {

namespace {

// In a tall room she must also stand near the boss's floor, or the locked camera could cut off her
// way there.
bool hero_has_reached(const World& world, const Enemy& boss) {
    return world.camera().view().right >= world.state.room_right &&
           (!world.room_is_tall() ||
            (world.hero.flight.grounded() && world.hero.stance != Stance::climbing &&
             magnitude(world.hero_y() - boss.y()) <= 2 * tile_size));
}

}  // namespace

bool prepare_to_fight(World& world, Enemy& boss) {
    LevelState& state = world.state;
    switch (boss.act) {
    case Act::asleep:
        if (hero_has_reached(world, boss)) {
            state.room_left = state.camera_x;
            world.note_room();
            boss.begin(Act::alert);
            play_fitting_song(world);
        }
        return true;
    case Act::alert: boss.after(world.tuning.bosses.wake_frames, Act::rising); return true;
    case Act::hurt:
        fall(world, boss);
        boss.after(world.tuning.bosses.hurt_frames, Act::rising);
        return true;
    default: return false;
    }
}

void stomp_boss(World& world, Enemy& boss) {
    boss.begin(Act::hurt);
    boss.flight.drop();
    wound_boss(world, boss, world.tuning.bosses.stomp_damage);
}

void wound_boss(World& world, Enemy& boss, int damage) {
    // A stomp's worth of sparks ends a daze, as a stomp would, so that they cannot skip a phase.
    const int stomp = std::max(world.tuning.bosses.stomp_damage, 1);
    if (boss.act == Act::dazed && boss.wounds % stomp + damage >= stomp) boss.begin(Act::hurt);
    boss.wounds = saturate<u8>(boss.wounds + damage);
    if (boss.wounds < health_of(world.tuning, boss.kind)) return world.play(Sound::boss_hit);
    boss.begin(Act::knocked_out);
    boss.flight.launch(world.tuning.enemies.knock_out_hop);
    world.state.bosses = saturate<u8>(world.state.bosses - 1);
    world.state.shots = {};
    award(world, world.tuning.score.boss_step, boss.body);
    world.play(Sound::boss_fall);
    play_fitting_song(world);
}

int hurried(const World& world, const Enemy& boss, int frames) {
    return frames - frames * boss.wounds / (2 * health_of(world.tuning, boss.kind));
}

}  // namespace sixty::platformer
