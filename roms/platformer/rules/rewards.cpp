#include "rewards.hpp"

namespace sixty::platformer {
namespace {

// The score and lives are capped at what the status bar can show.
constexpr u64 most_points = 9'999'999;
constexpr int most_lives = 99;

void add_life(World& world) {
    world.memory.lives = static_cast<u8>(std::min(world.memory.lives + 1, most_lives));
    world.play(Sound::extra_life);
}

}  // namespace

[[gnu::noinline]] void add_points(World& world, int points) {
    Memory& memory = world.memory;
    memory.score = static_cast<u32>(std::min(u64{memory.score} + points, most_points));
    if (memory.in_demo == 0)
        memory.records.high_score = std::max(memory.records.high_score, memory.score);
}

[[gnu::cold, gnu::noinline]] void award(World& world, int step, const Body& where) {
    if (step < score_steps) {
        add_points(world, world.tuning.score.ladder[step]);
    } else {
        add_life(world);
    }
    spawn_particle(world, Particle::Kind::score, {where.x, where.y - pixels(tile_size)},
                   std::min(step, score_steps));
}

[[gnu::cold, gnu::noinline]] void add_coin(World& world) {
    add_points(world, world.tuning.score.coin_points);
    world.play(Sound::coin);
    if (++world.memory.coins >= world.tuning.score.coins_for_life) {
        world.memory.coins = 0;
        add_life(world);
    }
}

[[gnu::cold, gnu::noinline]] void spawn_particle(World& world, Particle::Kind kind,
                                                 const Body& where, int step) {
    const auto age = [](const Particle& particle) {
        return particle.kind == Particle::Kind::none ? 256 : particle.frames;
    };
    best_of(world.state.particles, age) = {where, kind, 0, static_cast<u16>(step)};
}

void age_particles(World& world) {
    for (Particle& particle : world.state.particles) {
        if (particle.kind == Particle::Kind::none) continue;
        if (++particle.frames >= pick(world.tuning.particles.frames, index_of(particle.kind) - 1))
            particle = {};
    }
}

}  // namespace sixty::platformer
