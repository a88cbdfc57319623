// The guard patrols, alternating idle and walking. When it sees the hero ahead, it goes alert ->
// chasing -> winding_up -> attacking -> resting, and then chases again. It never steps off a ledge.
#include "species.hpp"

namespace sixty::platformer {
namespace {

// Returns whether a wall or a ledge stopped it.
bool advance(World& world, Enemy& enemy, int speed) {
    return at_ledge(world, enemy) || step_forward(world, enemy, speed);
}

// Returns how far the hero is in front of the guard, in px. The result is negative if she is behind
// it.
int distance_ahead(const World& world, const Enemy& enemy) {
    return (world.hero_x() - enemy.x()) * sign(enemy.facing);
}

bool sees_hero(const World& world, const Enemy& enemy) {
    const GuardTuning& tuning = world.tuning.guard;
    const int ahead = distance_ahead(world, enemy);
    if (ahead < 0 || ahead > tuning.sight ||
        magnitude(world.hero_y() - enemy.y()) > tuning.sight_height)
        return false;
    const int eye = enemy.y() - world.tuning.enemies.size;
    return !meets({std::min(enemy.x(), world.hero_x()), eye,
                   std::max(enemy.x(), world.hero_x()) + 1, eye + 1},
                  world.terrain());
}

void keep_watch(World& world, Enemy& enemy) {
    const ObjectRecord& post = home_of(world, enemy);
    if (sees_hero(world, enemy)) {
        enemy.begin(Act::alert);
        world.play(Sound::alert);
    } else if (enemy.act == Act::idle) {
        if (enemy.after(world.tuning.guard.idle_frames, Act::walking)) enemy.turn();
    } else if ((enemy.x() - box_of(post).centre_x()) * sign(enemy.facing) >=
                   post.properties.as<GuardPost>().range ||
               advance(world, enemy, enemy.speed_or(world.tuning.enemies.walk_speed))) {
        enemy.begin(Act::idle);
    }
}

void chase(World& world, Enemy& enemy) {
    const GuardTuning& tuning = world.tuning.guard;
    enemy.face(world.hero_x());
    const int ahead = distance_ahead(world, enemy);
    if (ahead <= tuning.attack_range) {
        enemy.begin(Act::winding_up);
    } else if (ahead > tuning.give_up_range || advance(world, enemy, tuning.chase_speed)) {
        enemy.begin(Act::idle);
    }
}

void update_guard(World& world, Enemy& enemy) {
    const GuardTuning& tuning = world.tuning.guard;
    switch (enemy.act) {
    case Act::alert: enemy.after(tuning.alert_frames, Act::chasing); break;
    case Act::chasing: chase(world, enemy); break;
    case Act::winding_up: enemy.after(world.tuning.enemies.wind_up_frames, Act::attacking); break;
    case Act::attacking:
        advance(world, enemy, tuning.lunge_speed);
        enemy.after(tuning.lunge_frames, Act::resting);
        break;
    case Act::resting: enemy.after(tuning.recover_frames, Act::chasing); break;
    default: keep_watch(world, enemy); break;
    }
    fall(world, enemy);
}

Animation guard_picture(const Enemy& enemy) {
    switch (enemy.act) {
    case Act::idle:
    case Act::resting: return Animation::guard_idle;
    case Act::alert: return Animation::guard_alert;
    case Act::chasing: return Animation::guard_chase;
    case Act::winding_up: return Animation::guard_wind_up;
    case Act::attacking: return Animation::guard_lunge;
    default: return Animation::guard;
    }
}

}  // namespace

constexpr Species guard = {
    .first_act = Act::idle,
    .update = update_guard,
    .picture = guard_picture,
    .hitbox = &EnemyTuning::tall_hitbox,
    .stomped = flatten,
    .flat = Animation::guard_flat,
    .knocked_out = Animation::guard_out,
};

}  // namespace sixty::platformer
