// The dweller lives in a pipe, and cycles asleep -> rising -> idle -> sinking. It stays asleep
// while the hero is near.
#include "species.hpp"

namespace sixty::platformer {
namespace {

void update_dweller(World& world, Enemy& enemy) {
    const EnemyTuning& tuning = world.tuning.enemies;
    const int travel = enemy.pace == 0 ? tuning.dweller_travel_frames
                                       : std::max(tuning.dweller_depth * 256 / enemy.pace, 1);
    const bool hero_near = magnitude(world.hero_x() - enemy.x()) < tuning.dweller_shy_range;
    switch (enemy.act) {
    case Act::rising: enemy.after(travel, Act::idle); break;
    case Act::idle: enemy.after(tuning.dweller_out_frames, Act::sinking); break;
    case Act::sinking: enemy.after(travel, Act::asleep); break;
    default:
        if (!hero_near) enemy.after(tuning.dweller_in_frames, Act::rising);
        break;
    }

    int frames_down = enemy.act == Act::idle ? 0 : travel;
    if (enemy.act == Act::rising) frames_down = travel - enemy.frames;
    if (enemy.act == Act::sinking) frames_down = enemy.frames;
    enemy.body.y =
        body_at(home_of(world, enemy)).y + pixels(tuning.dweller_depth * frames_down / travel);
    watch_hero(world, enemy);
}

}  // namespace

constexpr Species dweller = {
    .first_act = Act::asleep,
    .update = update_dweller,
    .picture = [](const Enemy&) { return Animation::dweller; },
    .hitbox = &EnemyTuning::tall_hitbox,
    .knocked_out = Animation::dweller_out,
};

}  // namespace sixty::platformer
