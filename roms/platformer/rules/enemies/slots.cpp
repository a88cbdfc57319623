#include "../health.hpp"
#include "../rewards.hpp"
#include "../rooms.hpp"
#include "enemies.hpp"
#include "species.hpp"

namespace sixty::platformer {
namespace {

// Returns the box that decides when an enemy spawns and despawns. A flyer's covers its whole path.
Box extent_of(const ObjectRecord& object) {
    const int x = box_of(object).centre_x();
    const int y = box_of(object).bottom;
    if (!has_route(class_of(object))) return {x, y, x, y};
    const PingPong& path = object.properties.as<FlyerRoute>().swing;
    return {x + std::min(path.dx, 0), y + std::min(path.dy, 0), x + std::max(path.dx, 0),
            y + std::max(path.dy, 0)};
}

[[gnu::noinline]] bool spawn(World& world, usize index, const ObjectRecord& object) {
    LevelState& state = world.state;
    const Body feet = body_at(object);
    if (feet.x.whole() < state.room_left || feet.x.whole() >= state.room_right) return false;
    if (!is_in_room(world, box_of(object))) return false;
    Enemy* const slot = find_by(state.enemies, &Enemy::act, Act::none);
    if (slot == nullptr) return false;

    const Gait& gait = object.properties.as<Gait>();
    Enemy enemy{.body = feet,
                .flight = {},
                .object = static_cast<u16>(index + 1),
                .pace = static_cast<u16>(gait.speed),
                .kind = class_of(object)};
    enemy.act = species_of(enemy).first_act;
    enemy.facing = gait.facing == Facing::right ? 1 : -1;
    watch_hero(world, enemy);
    if (has_route(enemy.kind)) {
        species_of(enemy).update(world, enemy);
    } else if (!is_night_flyer(enemy.kind)) {
        free_from_tiles(world, enemy);
    }
    // An enemy whose spawn was delayed by full slots must not appear on top of the hero.
    const int clearance = world.tuning.enemies.spawn_clearance;
    if (enemy.act != Act::asleep && magnitude(enemy.x() - world.hero_x()) < clearance &&
        magnitude(enemy.y() - world.hero_y()) < clearance) {
        return false;
    }
    *slot = enemy;
    return true;
}

[[gnu::cold, gnu::noinline]] void dismiss(World& world, Enemy& enemy) {
    if (enemy.alive()) {
        world.state.spawner.release(world.tuning.spawn, enemy.object - 1U,
                                    extent_of(home_of(world, enemy)), world.active_area());
    }
    enemy = {};
}

bool has_strayed(const World& world, const Enemy& enemy) {
    const bool flying = has_route(enemy.kind) && enemy.alive();
    const Box extent = flying ? extent_of(home_of(world, enemy)) : enemy.body.box({});
    // A boss never despawns, however far away the hero goes.
    return !is_boss(enemy.kind) &&
           Spawner::has_strayed(world.tuning.spawn, extent, world.active_area());
}

// A boss that has dropped a whole screen has left its arena as surely as if there were a pit.
bool has_fallen_out(const World& world, const Enemy& enemy) {
    if (is_boss(enemy.kind) && enemy.y() > box_of(home_of(world, enemy)).bottom + screen_height)
        return true;
    return enemy.y() > world.room().bottom + 3 * tile_size &&
           (enemy.kind != Object::dweller || !enemy.alive());
}

void move(World& world, Enemy& enemy) {
    const EnemyTuning& tuning = world.tuning.enemies;
    enemy.frames = static_cast<u16>(enemy.frames + 1);
    if (enemy.act == Act::knocked_out) {
        enemy.body.x += subpixels(sign(enemy.facing) * tuning.walk_speed);
        enemy.body.y += enemy.flight.advance(tuning.gravity, tuning.fall_cap);
    } else if (enemy.act != Act::flat) {
        species_of(enemy).update(world, enemy);
    } else if (enemy.frames < tuning.flat_frames) {
        fall(world, enemy);
    } else {
        spawn_particle(world, Particle::Kind::puff, enemy.body);
        enemy = {};
    }
}

}  // namespace

void spawn_enemies(World& world) {
    world.state.spawner.scan(
        world.tuning.spawn, world.map.objects, world.active_area(),
        [](const ObjectRecord& object) {
            return is_enemy(class_of(object)) ? std::optional(extent_of(object)) : std::nullopt;
        },
        [&](usize index, const ObjectRecord& object) { return spawn(world, index, object); });
}

void move_enemies(World& world) {
    for (Enemy& enemy : used_slots(world)) {
        if (enemy.act == Act::none) continue;
        move(world, enemy);
        if (has_fallen_out(world, enemy)) {
            // A boss that falls into a pit counts as beaten. Otherwise the goal could never open.
            const bool was_boss = enemy.alive() && is_boss(enemy.kind);
            enemy = {};
            if (!was_boss) continue;
            world.state.bosses = saturate<u8>(world.state.bosses - 1);
            play_fitting_song(world);
        } else if (enemy.act != Act::none && has_strayed(world, enemy)) {
            dismiss(world, enemy);
        }
    }
}

[[gnu::noinline]] void free_enemies_from_tiles(World& world) {
    for (Enemy& enemy : used_slots(world)) {
        if (!enemy.alive() || passes_through_tiles(enemy.kind) || free_from_tiles(world, enemy) ||
            is_boss(enemy.kind))
            continue;
        spawn_particle(world, Particle::Kind::puff, enemy.body);
        enemy = {};
    }
}

[[gnu::cold, gnu::noinline]] void dismiss_enemies(World& world) {
    for (Enemy& enemy : world.state.enemies) dismiss(world, enemy);
    world.state.spawner.wake_all();
}

}  // namespace sixty::platformer
