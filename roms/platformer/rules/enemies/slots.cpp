#include "../rewards.hpp"
#include "enemies.hpp"
#include "species.hpp"

namespace sixty::platformer {
namespace {

// Returns the x range that decides when an enemy spawns and despawns. A flyer's covers its whole
// path.
Spawner::Extent extent_of(const ObjectRecord& object) {
    const int x = box_of(object).centre_x();
    const int dx = class_of(object) == Object::flyer ? object.properties.as<PingPong>().dx : 0;
    return {x + std::min(dx, 0), x + std::max(dx, 0)};
}

bool spawn(World& world, usize index, const ObjectRecord& object) {
    LevelState& state = world.state;
    const Body feet = feet_of(object);
    if (feet.x.whole() < state.room_left || feet.x.whole() >= state.room_right) return false;
    Enemy* const slot = find_by(state.enemies, &Enemy::act, Act::none);
    if (slot == nullptr) return false;

    Enemy enemy{.body = feet,
                .flight = {},
                .object = static_cast<u16>(index + 1),
                .kind = class_of(object)};
    enemy.act = species_of(enemy).first_act;
    enemy.face(world.hero_x());
    if (enemy.kind == Object::flyer) {
        flyer.update(world, enemy);
    } else {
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

void dismiss(World& world, Enemy& enemy) {
    if (enemy.alive()) {
        world.state.spawner.release(world.tuning.spawn, enemy.object - 1U,
                                    extent_of(home_of(world, enemy)), world.state.camera_x);
    }
    enemy = {};
}

bool has_strayed(const World& world, const Enemy& enemy) {
    const bool flying = enemy.kind == Object::flyer && enemy.alive();
    const Spawner::Extent extent =
        flying ? extent_of(home_of(world, enemy)) : Spawner::Extent{enemy.x(), enemy.x()};
    // A boss never despawns, however far away the hero goes.
    return !is_boss(enemy.kind) &&
           Spawner::has_strayed(world.tuning.spawn, extent, world.state.camera_x);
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
        show(world, Particle::Kind::puff, enemy.body);
        enemy = {};
    }
}

}  // namespace

void spawn_enemies(World& world) {
    world.state.spawner.scan(
        world.tuning.spawn, world.map.objects, world.state.camera_x,
        [](const ObjectRecord& object) {
            return is_enemy(class_of(object)) ? std::optional(extent_of(object)) : std::nullopt;
        },
        [&](usize index, const ObjectRecord& object) { return spawn(world, index, object); });
}

void move_enemies(World& world) {
    constexpr int out_of_sight = screen_height + 3 * tile_size;
    for (Enemy& enemy : world.state.enemies) {
        if (enemy.act == Act::none) continue;
        move(world, enemy);
        if (enemy.y() > out_of_sight && (enemy.kind != Object::dweller || !enemy.alive())) {
            // A boss that falls into a pit counts as beaten. Otherwise the goal could never open.
            if (enemy.alive() && is_boss(enemy.kind))
                world.state.bosses = saturate<u8>(world.state.bosses - 1);
            enemy = {};
        } else if (enemy.act != Act::none && has_strayed(world, enemy)) {
            dismiss(world, enemy);
        }
    }
}

void free_enemies_from_tiles(World& world) {
    for (Enemy& enemy : world.state.enemies) {
        if (enemy.alive() && !passes_through_tiles(enemy.kind)) free_from_tiles(world, enemy);
    }
}

void dismiss_enemies(World& world) {
    for (Enemy& enemy : world.state.enemies) dismiss(world, enemy);
    world.state.spawner.resting = {};
}

}  // namespace sixty::platformer
