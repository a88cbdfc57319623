// The moth is a flying boss. It cycles rising -> hovering (following the hero and dropping shots)
// -> winding_up -> attacking (a dive to the floor) -> resting (within the hero's reach).
#include "../things.hpp"
#include "boss.hpp"

namespace sixty::platformer {
namespace {

// Moves the moth toward height `y`, ignoring tiles. Returns whether it has arrived.
bool fly_to_height(Enemy& boss, Fixed y, int speed) {
    boss.body.y += std::clamp(y - boss.body.y, subpixels(-speed), subpixels(speed));
    return boss.body.y == y;
}

void hover(World& world, Enemy& boss) {
    const BossTuning& tuning = world.tuning.bosses;
    // The moth overshoots the hero before it turns, so it sweeps back and forth above her.
    if (magnitude(world.hero_x() - boss.x()) > tuning.moth_sweep) boss.face(world.hero_x());
    if (step_forward(world, boss, boss.speed_or(tuning.moth_speed))) boss.turn();
    if (boss.frames % std::max(hurried(world, boss, tuning.moth_shot_frames), 1) == 0) {
        fire_shot(world, boss.body, 0, tuning.shot_speed);
    }
    boss.after(tuning.moth_hover_frames, Act::winding_up);
}

void update_moth(World& world, Enemy& boss) {
    const BossTuning& tuning = world.tuning.bosses;
    if (prepare_to_fight(world, boss)) return;
    const Fixed floor = body_at(home_of(world, boss)).y;
    switch (boss.act) {
    case Act::hovering: hover(world, boss); break;
    case Act::winding_up:
        boss.face(world.hero_x());
        boss.after(world.tuning.enemies.wind_up_frames, Act::attacking);
        break;
    case Act::attacking:
        step_forward(world, boss, boss.speed_or(tuning.moth_speed));
        if (fly_to_height(boss, floor, tuning.moth_dive_speed)) {
            boss.begin(Act::resting);
            world.play(Sound::bump);
        }
        break;
    case Act::resting: boss.after(hurried(world, boss, tuning.rest_frames), Act::rising); break;
    default:
        if (fly_to_height(boss, floor - pixels(tuning.moth_height), tuning.moth_dive_speed / 2))
            boss.begin(Act::hovering);
        break;
    }
}

Animation moth_picture(const Enemy& boss) {
    switch (boss.act) {
    case Act::winding_up: return Animation::moth_wind_up;
    case Act::attacking: return Animation::moth_dive;
    case Act::resting:
    case Act::hurt: return Animation::moth_hurt;
    default: return Animation::moth;
    }
}

}  // namespace

constexpr Species moth = {
    .first_act = Act::asleep,
    .update = update_moth,
    .picture = moth_picture,
    .hitbox = &EnemyTuning::boss_hitbox,
    .stomped = stomp_boss,
    .knocked_out = Animation::moth_out,
};

}  // namespace sixty::platformer
