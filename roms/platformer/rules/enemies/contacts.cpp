#include "../health.hpp"
#include "../hero.hpp"
#include "../rewards.hpp"
#include "boss.hpp"
#include "enemies.hpp"

namespace sixty::platformer {
namespace {

bool is_still_shell(const Enemy& enemy) {
    return enemy.kind == Object::sheller &&
           (enemy.act == Act::resting || enemy.act == Act::shaking);
}

// A stomp, a spark or a shell does nothing to an armoured enemy.
bool is_armoured(const Enemy& enemy) {
    return enemy.kind == Object::gargoyle || (is_night_boss(enemy.kind) && enemy.act != Act::dazed);
}

// Two hitboxes cannot overlap from further apart than this.
bool is_near(const Enemy& enemy, const Body& other, int spears) {
    return magnitude(enemy.x() - other.x.whole()) <= largest_hitbox + spears * longest_spear;
}

int spears_of(const Enemy& enemy) {
    return enemy.kind == Object::guard ? 1 : 0;
}

// The enemy tumbles away from `from_x`, and the player earns `step` of the score ladder.
[[gnu::cold, gnu::noinline]] void knock_out(World& world, Enemy& enemy, int from_x, int step) {
    enemy.begin(Act::knocked_out);
    enemy.face(from_x);
    enemy.turn();
    enemy.flight.launch(world.tuning.enemies.knock_out_hop);
    award(world, step, enemy.body);
    world.play(Sound::kick);
}

// Returns the score ladder step for the next hit of a combo, and counts that hit in `chain`.
int next_combo_step(u8& chain, int first_step = 0) {
    return first_step + std::exchange(chain, saturate<u8>(chain + 1));
}

void hit_with_shell(World& world, Enemy& shell, Enemy& victim) {
    if (is_boss(victim.kind) || is_armoured(victim)) {
        if (!is_armoured(victim)) wound_boss(world, victim, world.tuning.bosses.spark_damage);
        knock_out(world, shell, victim.x(), world.tuning.score.knock_out_step);
    } else {
        knock_out(world, victim, shell.x(),
                  next_combo_step(shell.chain, world.tuning.score.shell_step));
    }
}

[[gnu::noinline]] void meet_each_other(World& world, Enemy& first, Enemy& second) {
    const bool first_rolls = first.act == Act::rolling;
    const bool second_rolls = second.act == Act::rolling;
    if (first_rolls) hit_with_shell(world, first, second);
    if (second_rolls) hit_with_shell(world, second, first);
    if (first_rolls || second_rolls) return;

    // Each walker heads away from the other, so that two can never stay locked together.
    const i8 away = first.x() < second.x() ? -1 : 1;
    if (first.act == Act::walking && second.flight.grounded() && second.act != Act::hovering)
        first.facing = away;
    if (second.act == Act::walking && first.flight.grounded() && first.act != Act::hovering)
        second.facing = static_cast<i8>(-away);
}

void kick(World& world, Enemy& shell) {
    shell.begin(Act::rolling);
    shell.facing = static_cast<i8>(shell.x() == world.hero_x() ? sign(world.hero.runner.facing)
                                                               : sign(shell.x() - world.hero_x()));
    shell.harmless = 1;
    shell.chain = 0;
    award(world, world.tuning.score.kick_step, shell.body);
    world.play(Sound::kick);
}

[[gnu::cold, gnu::noinline]] void meet_hero(World& world, Enemy& enemy, bool descending) {
    const Species& species = species_of(enemy);
    if (enemy.kind == Object::gargoyle && enemy.act == Act::dazed) {
        if (!descending) return;
        vault_hero(world);
        world.play(Sound::jump);
    } else if (world.hero.star_frames > 0 && !is_boss(enemy.kind) && !is_armoured(enemy)) {
        knock_out(world, enemy, world.hero_x(), world.tuning.score.knock_out_step);
    } else if (is_still_shell(enemy)) {
        kick(world, enemy);
    } else if (descending && species.stomped != nullptr && !is_armoured(enemy)) {
        award(world, next_combo_step(world.hero.chain), enemy.body);
        species.stomped(world, enemy);
        enemy.harmless = 1;
        bounce_hero(world);
        world.play(Sound::stomp);
    } else if (enemy.act != Act::dazed) {
        hurt_hero(world);
    }
}

}  // namespace

bool is_tangible(const Enemy& enemy) {
    if (!enemy.alive() || enemy.act == Act::asleep) return false;
    return !is_boss(enemy.kind) || (enemy.act != Act::alert && enemy.act != Act::hurt &&
                                    enemy.act != Act::rising && enemy.act != Act::burrowing);
}

Box hitbox_of(const World& world, const Enemy& enemy) {
    Box box = hitbox_at(enemy.body, world.tuning.enemies.*species_of(enemy).hitbox);
    if (enemy.kind == Object::guard && enemy.act == Act::attacking) {
        const int spear = world.tuning.guard.spear_reach;
        (enemy.facing > 0 ? box.right : box.left) += enemy.facing > 0 ? spear : -spear;
    }
    return box;
}

void meet_enemies(World& world) {
    const std::span<Enemy> slots = used_slots(world);
    if (slots.empty()) return;
    // These are computed before any bounce, so that landing on two enemies at once stomps both.
    const bool descending = world.hero.flight.speed > Speed{};
    const Box hero = hero_hitbox(world);
    const int parted = world.tuning.enemies.parting_distance;
    unsigned present = 0;
    for (usize slot = 0; slot < slots.size(); ++slot)
        present |= is_tangible(slots[slot]) ? 1U << slot : 0;

    for (usize slot = 0; present >> slot != 0; ++slot) {
        if ((present >> slot & 1) == 0) continue;
        Enemy& enemy = slots[slot];
        for (Enemy& other : slots.subspan(slot + 1)) {
            if (is_tangible(other) &&
                is_near(enemy, other.body, spears_of(enemy) + spears_of(other)) &&
                is_tangible(enemy) && hitbox_of(world, enemy).overlaps(hitbox_of(world, other)))
                meet_each_other(world, enemy, other);
        }
        if (enemy.harmless != 0 && (magnitude(enemy.x() - world.hero_x()) > parted ||
                                    magnitude(enemy.y() - world.hero_y()) > parted))
            enemy.harmless = 0;
        if (enemy.harmless == 0 && is_near(enemy, world.hero.body, spears_of(enemy)) &&
            is_tangible(enemy) && hitbox_of(world, enemy).overlaps(hero) &&
            world.memory.mode == Mode::playing) {
            meet_hero(world, enemy, descending);
        }
    }
}

[[gnu::cold, gnu::noinline]] void knock_out_those_on(World& world, const Box& block) {
    for (Enemy& enemy : world.state.enemies) {
        if (!is_tangible(enemy) || is_boss(enemy.kind) || is_armoured(enemy) ||
            enemy.y() != block.top)
            continue;
        const Box box = hitbox_of(world, enemy);
        if (box.left < block.right && block.left < box.right)
            knock_out(world, enemy, block.centre_x(), world.tuning.score.knock_out_step);
    }
}

bool burn_enemy_in(World& world, const Box& spark) {
    for (Enemy& enemy : world.state.enemies) {
        if (!is_tangible(enemy)) continue;
        // The box is extended down to the enemy's feet, so that a bouncing spark cannot slip
        // underneath.
        Box box = hitbox_of(world, enemy);
        box.bottom = enemy.y();
        if (!box.overlaps(spark)) continue;
        if (is_armoured(enemy)) return true;
        if (is_boss(enemy.kind)) {
            wound_boss(world, enemy, world.tuning.bosses.spark_damage);
        } else {
            knock_out(world, enemy, spark.centre_x(), world.tuning.score.knock_out_step);
        }
        return true;
    }
    return false;
}

}  // namespace sixty::platformer
